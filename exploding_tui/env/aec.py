"""The game as a PettingZoo AEC environment."""

from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from exploding_tui.common.errors import BadInput, unknown
from exploding_tui.engine import AnyEvent, legal_moves, make_rules, new_game, redact, reduce, view
from exploding_tui.engine.modes import TABLE_SIZES
from exploding_tui.engine.moves import PASS, Move
from exploding_tui.env.encoding import BOUND, Encoding, Observation
from exploding_tui.narration.narrator import Narrator


def env(mode: str = "party", players: int = 4, render_mode: str | None = None) -> Any:
    """Party or Mayhem, at any of its sizes. `render_mode` may be "ansi"."""
    return OrderEnforcingWrapper(ExplodingEnv(mode, players, render_mode))


class ExplodingEnv(AECEnv):  # type: ignore[misc]
    """The winner gets 1, and each other seat -1 as it explodes."""

    metadata: ClassVar[dict[str, object]] = {
        "name": "exploding_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(self, mode: str, players: int, render_mode: str | None) -> None:
        super().__init__()
        if mode not in TABLE_SIZES:
            raise BadInput(unknown("mode", mode, TABLE_SIZES))
        self.rules, self.render_mode = make_rules(mode, players=players), render_mode
        self.possible_agents = [f"player_{index}" for index in range(players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents, 1)}
        self._rng = Random()
        encoding = Encoding(self.rules)
        self.actions = encoding.actions
        self._action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self._seats}
        self._observation_spaces = {agent: _observations(encoding) for agent in self._seats}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self._observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self._action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        self._state = new_game(self.rules, str(self._rng.getrandbits(64)))
        self._events: list[AnyEvent] = []
        self._seen: dict[str, list[AnyEvent]] = {agent: [] for agent in self._seats}
        self._encodings = {agent: Encoding(self.rules) for agent in self._seats}
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self._state.to_act - 1]
        self._skip_agent_selection = None

    def observe(self, agent: str) -> Observation:
        seat, seen = self._seats[agent], self._seen[agent]
        seen += (redact(event, seat) for event in self._events[len(seen) :])
        return self._encodings[agent].observe(view(self._state, seat), seen)

    def step(self, action: int | None) -> None:
        """Raises IllegalMove, saying why, for an action that the mask rules out."""
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= action < len(self.actions):
            raise BadInput(f"an action is a number from 0 to {len(self.actions) - 1}")
        self._make(self._encodings[agent].move_for(action, view(self._state, self._seats[agent])))
        while legal_moves(self._state) == (PASS,):
            self._make(PASS)
        state, self._cumulative_rewards[agent] = self._state, 0
        for each in self.agents:
            is_done = state.over or self._seats[each] in state.out
            self.rewards[each] = (1 if self._seats[each] == state.winner else -1) * is_done
            self.terminations[each] = is_done
        self._accumulate_rewards()
        self.agent_selection = self.possible_agents[(state.winner or state.to_act) - 1]
        self._deads_step_first()

    def render(self) -> str:
        """The game so far, as a spectator saw it."""
        narrator = Narrator(self.possible_agents, None, self.rules)
        return "\n".join(filter(None, (narrator.tell(redact(e, None)) for e in self._events)))

    def close(self) -> None:
        """It holds nothing open."""

    def _make(self, move: Move) -> None:
        self._state, events = reduce(self._state, move)
        self._events += events


def _observations(encoding: Encoding) -> spaces.Dict:
    numbers = spaces.Box(-BOUND, BOUND, (encoding.size,), np.float32)
    mask = spaces.Box(0, 1, (len(encoding.actions),), np.int8)
    return spaces.Dict({"observation": numbers, "action_mask": mask})
