"""What every level of bot can read off the table."""

from exploding_tui.engine import Card, Move, View
from exploding_tui.engine.cards import JUNK
from exploding_tui.engine.moves import Verb
from exploding_tui.engine.state import seats_after

ESCAPES: tuple[Verb, ...] = ("skip", "attack")
_LEAST_USEFUL_FIRST: tuple[Card, ...] = (
    *JUNK,
    *("favor", "shuffle", "future", "nope", "skip", "attack", "defuse"),
)


def first_of(view: View, *verbs: Verb) -> Move | None:
    """A legal move by the earliest of these verbs that has one."""
    return next((move for verb in verbs for move in view.legal if move.verb == verb), None)


def least_useful_gift(view: View) -> Move:
    def worth(move: Move) -> tuple[int, int]:
        assert move.card
        rank = max(_LEAST_USEFUL_FIRST.index(move.card), len(JUNK) - 1)
        return rank, view.hand.count(move.card)

    return min(view.legal, key=worth)


def next_seat(view: View, seat: int) -> int:
    return (*seats_after(view.alive, seat), seat)[0]


def aimed_at(view: View, seat: int | None) -> bool:
    """Whether the waiting play would rob this seat, or hand it the turn."""
    if view.play is None or seat == view.turn:
        return False
    if view.play.verb in ESCAPES:
        return next_seat(view, view.turn) == seat
    return view.play.target == seat


def play_stands(view: View) -> bool:
    """Whether the waiting play will happen if nobody adds a Nope."""
    return view.nopes % 2 == 0


def drawer_of(view: View, slot: int) -> int:
    """Who would draw an explosive put back in this slot, if everyone only drew."""
    own_draws = view.owed - 1
    if slot <= own_draws:
        return view.turn
    order = (*seats_after(view.alive, view.turn), view.turn)
    return order[(slot - own_draws - 1) % len(order)]
