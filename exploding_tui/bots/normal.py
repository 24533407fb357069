"""The `normal` bot."""

from collections.abc import Sequence
from random import Random

from exploding_tui.analysis.hands import HandBelief
from exploding_tui.analysis.knowledge import Knowledge, caught_up
from exploding_tui.analysis.outlook import aimed_at, drawer_of, explosives_left, play_stands
from exploding_tui.bots.heuristics import (
    charmed_escape,
    fair_game,
    first_sensible,
    least_useful_gift,
    sly_order,
    spying_on,
)
from exploding_tui.engine import AnyEvent, Move, View
from exploding_tui.engine.cards import JUNK
from exploding_tui.engine.cards.traits import (
    DIGS,
    DODGES,
    ESCAPES,
    MERE_PEEKS,
    PEEKS,
    REORDERS,
    SHUFFLES,
    SWAPS,
)
from exploding_tui.engine.events import Spied
from exploding_tui.engine.moves import DRAW, NOPE, PASS

# The risk at which a card is worth spending, without and with a Defuse in hand.
_PEEK_AT = (0.06, 0.15)
_ESCAPE_AT = (0.2, 0.45)
_SMALL_HAND = 3
_TRAP_WEIGHTS = (4, 3, 2, 1)
"""How often it picks each of the first slots that a rival would draw."""


class NormalBot:
    """A sound player: hoards, remembers what it saw, dodges, steals and plants for its rivals.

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
            return _plant(view, rng)
        if view.phase == "order":
            return sly_order(view, events)
        self._knowledge = caught_up(self._knowledge, view, events)
        risk = self._knowledge.risk().chance
        if view.phase == "nope":
            return NOPE if NOPE in view.legal and _objects(view, risk) else PASS
        spied = {event.target for event in events if isinstance(event, Spied) and event.hand}
        if steal := _steal(self._knowledge, risk, fair_game(view, events), spied):
            look = None if steal.target in spied else spying_on(view, steal.target)
            return look or steal
        return _dodge(self._knowledge, risk) or DRAW


def _plant(view: View, rng: Random) -> Move:
    """Where a rival will soon draw it. Failing that, as far away as can be."""
    traps = [move for move in view.legal if move.slot and drawer_of(view, move.slot) != view.seat]
    if near := traps[: len(_TRAP_WEIGHTS)]:
        return rng.choices(near, _TRAP_WEIGHTS[: len(near)])[0]
    return view.legal[-1]


def _objects(view: View, risk: float) -> bool:
    assert view.play
    action, dangerous = view.action(view.play.verb), risk >= _ESCAPE_AT["defuse" in view.hand]
    if view.turn == view.seat:
        return not play_stands(view) and (dangerous or action.pick == "named")
    if not play_stands(view):
        return False
    if action.rigs:
        return view.owed == 1 and aimed_at(view, view.seat) and explosives_left(view) > 0
    if action.escapes:
        return dangerous and aimed_at(view, view.seat)
    if action.shuffles or action.digs or action.swaps or action.reorders:
        return risk == 1
    if action.spies or not aimed_at(view, view.seat):
        return False
    if action.pick == "named":
        return view.play.wanted in view.hand
    return len(view.hand) <= (2 if action.pick == "given" else 2 * _SMALL_HAND)


def _steal(knowledge: Knowledge, risk: float, victims: set[int], spied: set[int]) -> Move | None:
    """Of these seats, rob the smallest hand, where the good cards have the least cover."""
    view = knowledge.view
    needy = "defuse" not in view.hand or view.doom_slot == 1
    doomed = needy and risk == 1 and not first_sensible(knowledge, *DODGES)
    steals: list[tuple[bool, int, int, Move]] = []
    for move in view.legal:
        pick = view.action(move.verb).pick if move.is_play else None
        if pick is None or move.target is None or move.wanted not in (None, "defuse"):
            continue
        if move.target not in victims and not doomed:
            continue
        if move.target in spied and _is_futile(move, knowledge.hands[move.target]):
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


def _is_futile(steal: Move, hand: HandBelief) -> bool:
    if steal.wanted:
        return not hand.sure[steal.wanted]
    return not hand.unknown and all(card in JUNK for card in hand.known)


def _dodge(knowledge: Knowledge, risk: float) -> Move | None:
    view = knowledge.view
    protected = "defuse" in view.hand
    helpful = [card for card in ESCAPES if not view.rules.solo or view.action(card).buries]
    escape = charmed_escape(view) or first_sensible(knowledge, *reversed(helpful))
    reorders = [card for card in (*REORDERS, *MERE_PEEKS) if view.action(card).reorders]
    reorder = first_sensible(knowledge, *reorders)
    gamble = first_sensible(knowledge, *SWAPS, *DIGS, *SHUFFLES)
    if risk == 1:
        return escape or reorder or gamble
    # With charms, a look may itself bring the way out.
    can_act = escape or reorder or gamble or view.rules.charms_of(view.turn)
    worth_a_look = risk >= _PEEK_AT[protected] and can_act
    if worth_a_look and (peek := first_sensible(knowledge, *PEEKS)):
        return peek
    if risk < _ESCAPE_AT[protected]:
        return None
    return escape or first_sensible(knowledge, *SWAPS, *DIGS)
