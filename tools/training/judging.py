"""The last stage: the judge learns each move's chance of a win, at tables of every level."""

import numpy as np
import torch
from torch import Tensor, nn

from exploding_tui.bots.learned.judge import PLAYERS
from tools.training.arena import Arena
from tools.training.model import Batch, Model, joined, set_rate
from tools.training.seats import outcomes, rivals_choices
from tools.training.tables import Style

_STEPS_A_ROUND = 72
_STEPS_AN_UPDATE = 2
_PATIENCE = 0.8
_RATE = (1e-3, 1e-5)
_COMPANY = [part * len(Style) + Style[kind.upper()] for part in range(3) for kind in PLAYERS]
"""The simulator's columns that `Judge` can work out in a real game."""


class Apprentice(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.judge = Model(extra_inputs=len(_COMPANY))
        self.optimiser = torch.optim.Adam(self.parameters(), betas=(0.9, 0.99), fused=True)

    @torch.no_grad()
    def start_from(self, player: Model) -> None:
        """It sees what the player sees, and at first takes every move to be as good."""
        self.judge.start_from(player)
        for weights in self.judge.outlook.parameters():
            weights[len(weights) // 2 :] = 0

    def watch_round(self, arena: Arena, mimic: Model, player: Model, progress: float) -> float:
        """Gives its mean error."""
        steps, errors = self._gather(arena, mimic, player), []
        set_rate(self.optimiser, float(np.interp(progress, (0, 1), _RATE)))
        for picks in torch.split(torch.randperm(len(steps)), _STEPS_AN_UPDATE):
            *columns, outcome = joined([steps[pick] for pick in picks])
            log_odds = self._log_odds(Batch(*columns))
            known = ~outcome.isnan()
            error = nn.functional.binary_cross_entropy_with_logits(log_odds[known], outcome[known])
            self.optimiser.zero_grad()
            torch.autograd.backward(error)
            self.optimiser.step()
            errors.append((log_odds.detach().sigmoid() - outcome)[known].square().mean())
        return float(torch.stack(errors).mean().sqrt())

    @torch.no_grad()
    def _gather(self, arena: Arena, mimic: Model, player: Model) -> list[tuple[Tensor, ...]]:
        batches, asks, estimates, results = [], [], [], []
        for _ in range(_STEPS_A_ROUND):
            decisions = arena.decisions()
            choices = rivals_choices(decisions, mimic, player, Style.HARD).numpy()
            counts = decisions.asks["moves"]
            situations = np.hstack([decisions.situations, decisions.company[:, _COMPANY]])
            made = decisions.moves[counts.cumsum() - counts + choices]
            batch = Batch(
                torch.from_numpy(situations),
                torch.from_numpy(made),
                torch.ones(arena.games, dtype=torch.long),
            )
            batches.append(batch)
            asks.append(decisions.asks)
            estimates.append(self._log_odds(batch).sigmoid())
            results.append(arena.answer(decisions.asks, choices))
        ends = outcomes(asks, estimates, results, _PATIENCE)
        return [(*batch, end) for batch, end in zip(batches, ends, strict=True)]

    def _log_odds(self, batch: Batch) -> Tensor:
        thought = self.judge.thought(batch)
        base: Tensor = self.judge.base(thought)
        return self.judge.scores(batch, thought) + base[:, 0]
