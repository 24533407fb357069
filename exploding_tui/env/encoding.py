"""A seat's view as numbers, and its moves as indices. Seats are counted on from the viewer's."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations
from random import Random
from typing import TypedDict

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from exploding_tui.bots.learned.features import SITUATION_SIZE, Features
from exploding_tui.bots.learned.memory import Memory, remembered
from exploding_tui.engine import AnyEvent, Move, Rules, View
from exploding_tui.engine.cards.actions import REORDER_DEPTH
from exploding_tui.engine.moves import COMBO_SIZES, DRAW, NOPE, PASS, SINGLE_PLAYS

BOUND = 10.0
"""No number of an observation is further from 0."""


class Observation(TypedDict):
    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


class Encoding:
    """For one seat of one game. It remembers what it has read, so each step costs the same."""

    def __init__(self, rules: Rules) -> None:
        self.actions = tuple(_indices(rules))
        """The move for each index. A target of 1 is the next seat up, and so on round."""
        self.size = 1 + SITUATION_SIZE + len(rules.holdable)
        self._indices = _indices(rules)
        self._memory: Memory | None = None

    def observe(self, view: View, events: Sequence[AnyEvent]) -> Observation:
        mask, numbers = np.zeros(len(self.actions), np.int8), np.zeros(self.size, np.float32)
        mask[[self.index_of(move, view) for move in view.legal]] = 1
        if view.seat in view.alive and not view.over:
            self._memory = remembered(self._memory, view, events)
            hand = (view.hand.count(card) / 2 for card in view.rules.holdable)
            on_top = self._memory.pile.dangers[:1] or [0]
            risk = 1 if view.doom_slot == 1 else on_top[0]
            numbers[:] = [risk, *Features(view, self._memory).situation(), *hand]
        return {"observation": numbers.clip(-BOUND, BOUND), "action_mask": mask}

    def index_of(self, move: Move, view: View) -> int:
        if move.target and view.seat:
            move = replace(move, target=(move.target - view.seat) % view.rules.players)
        return self._indices[move]

    def move_for(self, action: int, view: View) -> Move:
        move = self.actions[action]
        if move.target and view.seat:
            return replace(move, target=(view.seat - 1 + move.target) % view.rules.players + 1)
        return move


class PolicyBot:
    """Seats a policy as a bot. A subclass gives `act`."""

    _encoding: Encoding | None = None

    def act(self, observation: Observation, rng: Random) -> int:
        """The index of an action that the observation's mask allows."""
        raise NotImplementedError

    def choose(self, view: View, events: Sequence[AnyEvent], rng: Random) -> Move:
        encoding = self._encoding = self._encoding or Encoding(view.rules)
        return encoding.move_for(int(self.act(encoding.observe(view, events), rng)), view)


@lru_cache(maxsize=32)
def _indices(rules: Rules) -> dict[Move, int]:
    return {move: index for index, move in enumerate(dict.fromkeys(_every_move(rules)))}


def _every_move(rules: Rules) -> Iterator[Move]:
    cards, rivals = rules.holdable, range(1, rules.players)
    yield from (DRAW, PASS, NOPE)
    for verb in (SINGLE_PLAYS[card] for card in cards if card in SINGLE_PLAYS and card != "nope"):
        is_aimed = rules.action(None, verb).target != "nobody"
        yield from (Move(verb, target=target) for target in (rivals if is_aimed else [None]))
    for verb in COMBO_SIZES if rules.combos else ():
        wishes = cards if rules.action(None, verb).pick == "named" else (None,)
        yield from (
            Move(verb, card, at, wish) for card in cards for at in rivals for wish in wishes
        )
    yield from (Move("give", card) for card in cards)
    yield from (Move("insert", slot=n + 1) for n in range(sum(dict(rules.pile).values())))
    if any(action.reorders for action in rules.possible_actions):
        for depth in range(1, REORDER_DEPTH + 1):
            yield from (Move("order", order=o) for o in permutations(range(1, depth + 1)))
