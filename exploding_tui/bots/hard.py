"""The `hard` bot, which with other weights is `level8`."""

from collections.abc import Sequence
from random import Random

from exploding_tui.analysis.knowledge import Knowledge, caught_up
from exploding_tui.analysis.review import Appraisal
from exploding_tui.analysis.solver import exact_chances
from exploding_tui.bots.heuristics import first_of, first_sensible, sly_order
from exploding_tui.bots.learned import knows
from exploding_tui.bots.learned.features import Features
from exploding_tui.bots.learned.memory import Memory, remembered
from exploding_tui.bots.learned.network import network
from exploding_tui.bots.learned.policy import candidates, likings
from exploding_tui.bots.planner import PlannerBot
from exploding_tui.engine import AnyEvent, Move, View
from exploding_tui.engine.cards.traits import (
    DIGS,
    ESCAPES,
    MERE_PEEKS,
    PEEKS,
    REORDERS,
    SHUFFLES,
    SWAPS,
)
from exploding_tui.engine.moves import DRAW


class HardBot:
    """It learned the game by playing itself. Alone, it follows the solver where that reaches."""

    def __init__(self, use_solver: bool = True, weights: str = "player") -> None:
        self._use_solver, self._weights = use_solver, weights
        self._fallback = PlannerBot()
        self._knowledge: Knowledge | None = None
        self._memory: Memory | None = None

    def choose(self, view: View, events: Sequence[AnyEvent], rng: Random) -> Move:
        if len(view.legal) == 1:
            return view.legal[0]
        if view.rules.solo:
            self._knowledge = caught_up(self._knowledge, view, events)
            if self._use_solver and (chances := exact_chances(self._knowledge)):
                return Appraisal(chances).best
            return move_alone(self._knowledge, events)
        if not knows(view.rules):
            return self._fallback.choose(view, events, rng)
        self._memory = remembered(self._memory, view, events)
        moves = candidates(view, self._memory)
        odds = likings(Features(view, self._memory), moves, network(self._weights))
        return rng.choices(moves, odds)[0]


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
    bury = first_of(view, *(card for card in ESCAPES if view.action(card).buries))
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
