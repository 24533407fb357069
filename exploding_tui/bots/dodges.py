"""Which ways of not drawing the top card make sense now, and at whom to aim them."""

from exploding_tui.analysis.knowledge import Knowledge
from exploding_tui.analysis.outlook import buries, ways_out
from exploding_tui.bots.basics import first_of
from exploding_tui.engine import Move, View
from exploding_tui.engine.cards.catalogue import ActionCard
from exploding_tui.engine.cards.primitives import REORDER_DEPTH
from exploding_tui.engine.cards.traits import CARD_ACTIONS, DIGS, ESCAPES, SKIPS
from exploding_tui.engine.moves import ACTIONS
from exploding_tui.engine.order import seat_after_play


def first_sensible(knowledge: Knowledge, *cards: ActionCard) -> Move | None:
    """A play of the earliest of these cards that is held, and that would not be thrown away."""
    view = knowledge.view
    held = (card for card in cards if card in view.hand and _makes_sense(knowledge, card))
    play = first_of(view, *held)
    return _best_aimed(view, play) if play and ACTIONS[play.verb].escapes else play


def known_ways_out(knowledge: Knowledge) -> list[ActionCard]:
    """`ways_out`, less those that lead to another card that is known to be deadly."""
    places = {*range(REORDER_DEPTH), knowledge.view.pile_size - 1}
    return ways_out(knowledge.view, {at for at in places if knowledge.risk(at).chance == 1})


def may_rig(view: View) -> bool:
    """On the last owed turn. Before it, only as the last way out."""
    if view.owed == 1:
        return True
    rigs = [card for card in ways_out(view) if CARD_ACTIONS[card].rigs]
    return bool(rigs) and all(card in rigs for card in ESCAPES if card in view.hand)


def _makes_sense(knowledge: Knowledge, card: ActionCard) -> bool:
    view, action = knowledge.view, CARD_ACTIONS[card]
    if action.rigs:
        digs_first = view.owed > 1 and first_sensible(knowledge, *DIGS)
        return may_rig(view) and not digs_first
    if action.digs or action.swaps:
        return _peril(knowledge, view.pile_size - 1) < _peril(knowledge, 0)
    if action.reorders:
        places = range(min(REORDER_DEPTH, view.pile_size))
        return min(_peril(knowledge, at) for at in places) < max(1, _peril(knowledge, 0))
    if action.ends_all_turns and not action.attack:
        return view.owed > 1 or not first_of(view, *SKIPS)
    return True


def _peril(knowledge: Knowledge, position: int) -> float:
    """The risk, but that face-up Doom ranks above an explosive which could be defused."""
    view = knowledge.view
    if view.doom_slot == position + 1 and "defuse" in view.hand:
        return 2
    return knowledge.risk(position).chance


def _best_aimed(view: View, escape: Move) -> Move:
    """Of the escapes that differ only in who goes next, the one that picks the smallest hand."""

    def kind(play: Move) -> tuple[int, ...]:
        action = ACTIONS[play.verb]
        return action.attack, action.ends_all_turns, action.rigs, buries(action, view.rules)

    plays = [move for card in ESCAPES for move in view.legal if move.verb == card]
    alike = [play for play in plays if kind(play) == kind(escape)]
    return min(alike, key=lambda play: view.hand_sizes[seat_after_play(view, play) - 1])
