"""The player learns by PPO, against itself, its earlier snapshots and the mimic."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from tools.training.arena import UNSETTLED, Arena
from tools.training.model import (
    Batch,
    Critic,
    Model,
    drift,
    joined,
    log_chances,
    sample,
    set_rate,
)
from tools.training.seats import batch_of, outcomes, rivals_choices, rows_of
from tools.training.tables import Style, Table

_STEPS_A_ROUND = 72
_STEPS_AN_UPDATE = 4
_PATIENCE = 0.85
_CLIP = 0.2
_CRITIC_WEIGHT = 3.0


class Course(NamedTuple):
    """The rate and the curiosity each fall from their first figure to their last."""

    rate: tuple[float, float]
    curiosity: tuple[float, float]
    """The bonus for keeping its options open."""
    warm_up: float = 0.0
    """The share of the course in which only the critic learns. A raw one would spoil the player."""


DRAFTING = Course(rate=(1e-3, 2e-5), curiosity=(0.03, 0.004))
POLISHING = Course(rate=(5e-4, 1e-5), curiosity=(0.012, 0.004), warm_up=0.04)


class Learner(nn.Module):
    def __init__(self, course: Course) -> None:
        super().__init__()
        self._course = course
        self.player, self.critic = Model(), Critic()
        self.optimiser = torch.optim.Adam(self.parameters(), betas=(0.9, 0.99), fused=True)

    def play_round(
        self, arena: Arena, mimic: Model, past: Model, progress: float, tally: "Tally"
    ) -> None:
        """`progress` runs from 0 to 1 over the whole stage."""
        steps = self._gather(arena, mimic, past, tally)
        set_rate(self.optimiser, float(np.interp(progress, (0, 1), self._course.rate)))
        self.player.requires_grad_(progress >= self._course.warm_up)
        curiosity = float(np.interp(progress, (0, 1), self._course.curiosity))
        for picks in torch.split(torch.randperm(len(steps)), _STEPS_AN_UPDATE):
            self._improve(joined([steps[pick] for pick in picks]), curiosity)

    @torch.no_grad()
    def _gather(
        self, arena: Arena, mimic: Model, past: Model, tally: "Tally"
    ) -> list[tuple[Tensor, ...]]:
        steps, asks, estimates, results = [], [], [], []
        for _ in range(_STEPS_A_ROUND):
            decisions = arena.decisions()
            choices = rivals_choices(decisions, mimic, past, Style.PAST)
            rows = rows_of(decisions, Style.HARD, Style.HARD)
            batch = batch_of(decisions, rows)
            hidden = np.hstack([decisions.secrets[rows], decisions.company[rows]])
            secrets, thought = torch.from_numpy(hidden), self.player.thought(batch)
            odds = log_chances(self.player.scores(batch, thought), batch)
            choices[rows] = chosen = sample(odds, batch)
            steps.append((*batch, secrets, chosen, odds[batch.starts + chosen]))
            asks.append(decisions.asks[rows])
            estimates.append(self.critic.log_odds(thought, secrets).sigmoid())
            results.append(arena.answer(decisions.asks, choices.numpy()))
            tally.count(decisions.asks, results[-1])
        ends = outcomes(asks, estimates, results, _PATIENCE)
        return [(*step, *rest) for step, *rest in zip(steps, estimates, ends, strict=True)]

    def _improve(self, columns: list[Tensor], curiosity: float) -> None:
        situations, moves, counts, secrets, chosen, old_odds, estimate, outcome = columns
        batch, known = Batch(situations, moves, counts), ~outcome.isnan()
        thought = self.player.thought(batch)
        scores = self.player.scores(batch, thought)
        log_odds = self.critic.log_odds(thought, secrets)
        odds = log_chances(scores, batch)
        gain = (outcome - estimate)[known]
        gain = (gain - gain.mean()) / gain.std()
        ratio = (odds[batch.starts + chosen] - old_odds).exp()[known]
        merit = torch.minimum(ratio * gain, ratio.clamp(1 - _CLIP, 1 + _CLIP) * gain).mean()
        variety = -(odds.exp() * odds).sum() / len(counts)
        error = nn.functional.binary_cross_entropy_with_logits(log_odds[known], outcome[known])
        loss = _CRITIC_WEIGHT * error + drift(scores, odds, batch) - merit - curiosity * variety
        self.optimiser.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(self.parameters(), 1.0)
        self.optimiser.step()


class Tally:
    """The learner's wins as the only one of its kind, for the log."""

    def __init__(self, tables: Sequence[Table]) -> None:
        self._tables = tables
        self._wins: dict[str, list[int]] = defaultdict(list)
        self.games = 0

    def count(self, asks: NDArray[np.void], results: NDArray[np.int8]) -> None:
        by_ask = results[asks["game"]]
        self.games += int((results == 1).sum())
        for row, seat in zip(*np.nonzero(by_ask != UNSETTLED), strict=True):
            rules, styles = self._tables[asks["table"][row]]
            rivals = set(styles[:seat] + styles[seat + 1 :])
            is_headline = rules.mode in ("party", "mayhem") and rules.players in (2, 4)
            if is_headline and styles[seat] == Style.HARD and len(rivals) == 1:
                name = f"{rivals.pop().name.lower()} {rules.mode} {rules.players}"
                self._wins[name].append(int(by_ask[row, seat]))

    def __str__(self) -> str:
        shown = ("classic", "past", "random party")
        cells = sorted(name for name in self._wins if name.startswith(shown))
        return ", ".join(f"{name}: {mean(self._wins[name]):.1%}" for name in cells)
