"""The `normal` bot."""

from collections.abc import Sequence
from random import Random

from exploding_tui.analysis.knowledge import Knowledge, caught_up
from exploding_tui.analysis.outlook import aimed_at, buries, play_stands
from exploding_tui.bots.basics import first_of, least_useful_gift
from exploding_tui.engine import AnyEvent, Move, View
from exploding_tui.engine.cards import JUNK
from exploding_tui.engine.cards.traits import (
    DIGS,
    DODGES,
    ESCAPES,
    PEEKS,
    SHUFFLES,
)
from exploding_tui.engine.moves import ACTIONS, DRAW, NOPE, PASS, pick_of

# The risk at which a card is worth spending, without and with a Defuse in hand.
_PEEK_AT = (0.06, 0.15)
_ESCAPE_AT = (0.2, 0.45)
_SMALL_HAND = 3


class NormalBot:
    """A sound player: hoards, remembers what it saw, dodges, steals and plants for the next seat.

    It does not count cards, and reads nothing into what its rivals do.
    """

    def __init__(self) -> None:
        self._knowledge: Knowledge | None = None

    def choose(self, view: View, events: Sequence[AnyEvent], rng: Random) -> Move:
        if len(view.legal) == 1:
            return view.legal[0]
        if view.phase == "give":
            return least_useful_gift(view)
        if view.phase == "insert":
            return _plant(view)
        self._knowledge = caught_up(self._knowledge, view, events)
        risk = self._knowledge.risk().chance
        if view.phase == "nope":
            return NOPE if NOPE in view.legal and _objects(view, risk) else PASS
        return _steal(view, risk) or _dodge(view, risk) or DRAW


def _plant(view: View) -> Move:
    """Just past its own remaining draws, or as far away as can be when it plays alone."""
    return view.legal[-1 if view.rules.solo else min(view.owed - 1, view.pile_size)]


def _objects(view: View, risk: float) -> bool:
    assert view.play
    action, dangerous = ACTIONS[view.play.verb], risk >= _ESCAPE_AT["defuse" in view.hand]
    if view.turn == view.seat:
        return not play_stands(view) and (dangerous or action.pick == "named")
    if not play_stands(view):
        return False
    if action.escapes:
        return dangerous and aimed_at(view, view.seat)
    if action.shuffles or action.digs:
        return risk == 1
    if not aimed_at(view, view.seat):
        return False
    if action.pick == "named":
        return view.play.wanted in view.hand
    return len(view.hand) <= (2 if action.pick == "given" else 2 * _SMALL_HAND)


def _steal(view: View, risk: float) -> Move | None:
    """Rob the smallest hand, where the good cards have the least cover."""
    needy = "defuse" not in view.hand
    doomed = needy and risk == 1 and not first_of(view, *DODGES)
    steals: list[tuple[bool, int, int, Move]] = []
    for move in view.legal:
        pick = pick_of(move)
        if pick is None or move.target is None or move.wanted not in (None, "defuse"):
            continue
        size = view.hand_sizes[move.target - 1]
        cheap = move.card in (None, *JUNK)
        if pick == "named":
            worthwhile = cheap
        else:
            worthwhile = cheap and (needy or size <= (1 if pick == "given" else _SMALL_HAND))
        if worthwhile or doomed:
            steals.append((pick != "named", size, len(steals), move))
    return min(steals)[-1] if steals else None


def _dodge(view: View, risk: float) -> Move | None:
    protected = "defuse" in view.hand
    helpful = [card for card in ESCAPES if not view.rules.solo or buries(ACTIONS[card], view.rules)]
    escape = first_of(view, *reversed(helpful))
    gamble = first_of(view, *SHUFFLES, *DIGS)
    if risk == 1:
        return escape or gamble
    if risk >= _PEEK_AT[protected] and (escape or gamble) and (peek := first_of(view, *PEEKS)):
        return peek
    return escape if risk >= _ESCAPE_AT[protected] else None
