"""Choices that several levels of bot make alike."""

from exploding_tui.engine import Move, View
from exploding_tui.engine.cards import DEFINITIONS, JUNK
from exploding_tui.engine.moves import ACTIONS, Verb, pick_of


def first_of(view: View, *verbs: Verb) -> Move | None:
    """A legal move by the earliest of these verbs that has one."""
    return next((move for verb in verbs for move in view.legal if move.verb == verb), None)


def spying_on(view: View, seat: int | None) -> Move | None:
    """A legal play that would show this seat's hand."""
    plays = (move for move in view.legal if move.verb in ACTIONS and move.target == seat)
    return next((play for play in plays if ACTIONS[play.verb].spies), None)


def is_simple_steal(move: Move) -> bool:
    """A Favor, or a pair of junk."""
    return pick_of(move) in ("given", "random") and move.card in (None, *JUNK)


def least_useful_gift(view: View) -> Move:
    def worth(move: Move) -> tuple[int, int]:
        assert move.card
        return DEFINITIONS[move.card].worth, view.hand.count(move.card)

    return min(view.legal, key=worth)
