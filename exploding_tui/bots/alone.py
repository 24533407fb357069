"""How `hard` plays a solo game that the solver cannot reach."""

from collections.abc import Sequence

from exploding_tui.analysis.knowledge import Knowledge
from exploding_tui.analysis.outlook import buries
from exploding_tui.bots.basics import first_of
from exploding_tui.bots.dodges import first_sensible
from exploding_tui.bots.orders import sly_order
from exploding_tui.engine import AnyEvent, Move
from exploding_tui.engine.cards.traits import (
    DIGS,
    ESCAPES,
    MERE_PEEKS,
    PEEKS,
    REORDERS,
    SHUFFLES,
    SWAPS,
)
from exploding_tui.engine.moves import ACTIONS, DRAW

# Each is a pair: without and with a Defuse in hand.
_PEEK_AT = (0.2, 0.4)
_DODGE_BLIND_AT = (0.4, 0.6)
_SAFE_CARDS_A_PEEK = (9, 3)
"""Peeks are kept for the end, where the risk is highest, until there is one for this many cards."""


def move_alone(knowledge: Knowledge, events: Sequence[AnyEvent]) -> Move:
    view = knowledge.view
    if view.phase == "insert":
        return view.legal[-1]
    if view.phase == "order":
        return sly_order(view, events)
    return _dodge(knowledge) or DRAW


def _dodge(knowledge: Knowledge) -> Move | None:
    view, risk = knowledge.view, knowledge.risk().chance
    if risk == 0:
        return None
    bury = first_of(view, *(card for card in ESCAPES if buries(ACTIONS[card], view.rules)))
    swap, dig = first_sensible(knowledge, *SWAPS), first_sensible(knowledge, *DIGS)
    reorder = first_sensible(knowledge, *REORDERS)
    if risk == 1:
        # A Swap goes first: once an explosive is buried, it would only bring that one up.
        return swap or bury or reorder or dig or first_of(view, *SHUFFLES)
    protected = "defuse" in view.hand
    peeks = sum(card in PEEKS for card in view.hand)
    can_spare_one = peeks * _SAFE_CARDS_A_PEEK[protected] >= view.pile_size - knowledge.explosives
    can_act = bury or reorder or first_of(view, *SWAPS, *DIGS, *SHUFFLES)
    peek = first_of(view, *MERE_PEEKS) or reorder
    if peek and can_act and (can_spare_one or risk >= _PEEK_AT[protected]):
        return peek
    return (bury or swap or dig) if risk >= _DODGE_BLIND_AT[protected] else None
