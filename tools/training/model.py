"""The networks in PyTorch. `bots/learned/network.py` runs the same sums in NumPy."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from exploding_tui.bots.learned.features import MOVE_SIZE, SITUATION_SIZE
from tools.training.arena import COMPANY_SIZE, SECRETS_SIZE

_FIRST, _SECOND, _MERITS = 256, 192, 64
_DRIFT_WEIGHT = 1e-3


class Batch(NamedTuple):
    """Some decisions. Their moves lie end to end, `counts` for each."""

    situations: Tensor
    moves: Tensor
    counts: Tensor

    @property
    def owners(self) -> Tensor:
        return torch.repeat_interleave(self.counts)

    @property
    def starts(self) -> Tensor:
        return self.counts.cumsum(0) - self.counts


def joined(parts: Sequence[Sequence[Tensor]]) -> list[Tensor]:
    return [torch.cat(column) for column in zip(*parts, strict=True)]


class Model(nn.Module):
    def __init__(self, extra_inputs: int = 0) -> None:
        super().__init__()
        self.first = nn.Linear(SITUATION_SIZE + extra_inputs, _FIRST)
        self.second = nn.Linear(_FIRST, _SECOND)
        self.outlook = nn.Linear(_SECOND, 2 * _MERITS)
        self.move = nn.Linear(MOVE_SIZE, _MERITS)
        self.base = nn.Linear(_SECOND, 1)

    def thought(self, batch: Batch) -> Tensor:
        return torch.relu_(self.second(torch.relu_(self.first(batch.situations))))

    def scores(self, batch: Batch, thought: Tensor) -> Tensor:
        """Without the base, which is the same for all of a decision's moves."""
        owners = batch.owners
        context, taste = (
            nn.functional.embedding(owners, half.contiguous())
            for half in self.outlook(thought).chunk(2, 1)
        )
        merits = torch.relu_(self.move(batch.moves).add_(context))
        return (merits * taste).sum(1)

    def start_from(self, other: "Model") -> None:
        """Any extra inputs start with no effect."""
        weights = other.state_dict()
        first = torch.zeros_like(self.first.weight)
        first[:, :SITUATION_SIZE] = weights["first.weight"][:, :SITUATION_SIZE]
        self.load_state_dict(weights | {"first.weight": first})

    def export(self, path: Path) -> None:
        arrays = {name: tensor.half().numpy() for name, tensor in self.state_dict().items()}
        np.savez_compressed(path, **arrays)

    def read(self, path: Path) -> None:
        with np.load(path) as arrays:
            self.load_state_dict({name: torch.from_numpy(each) for name, each in arrays.items()})


class Critic(nn.Module):
    """The log-odds of a win, from the player's thought and from what the player cannot see."""

    def __init__(self) -> None:
        super().__init__()
        self.hidden = nn.Linear(_SECOND + SECRETS_SIZE + COMPANY_SIZE, 96)
        self.out = nn.Linear(96, 1)

    def log_odds(self, thought: Tensor, secrets: Tensor) -> Tensor:
        inputs = torch.cat([thought, secrets], 1)
        log_odds: Tensor = self.out(torch.relu_(self.hidden(inputs)))
        return log_odds[:, 0]


def log_chances(scores: Tensor, batch: Batch) -> Tensor:
    """A softmax over the moves of each decision."""
    owners = batch.owners
    shifted = scores - torch.segment_reduce(scores.detach(), "max", lengths=batch.counts)[owners]
    totals = torch.zeros(len(batch.counts)).index_add(0, owners, shifted.exp())
    return shifted - totals.log().index_select(0, owners)


def drift(scores: Tensor, odds: Tensor, batch: Batch) -> Tensor:
    """A small loss. A softmax lets its scores rise together, until rounding swamps their gaps."""
    return _DRIFT_WEIGHT * (scores - odds)[batch.starts].square().mean()


def sample(scores: Tensor, batch: Batch) -> Tensor:
    """A move for each decision, counted from its first, drawn by the softmax of the scores."""
    noisy = scores - torch.empty_like(scores).exponential_().log()
    owners = batch.owners
    best = torch.segment_reduce(noisy, "max", lengths=batch.counts)
    rows = torch.nonzero(noisy == best[owners]).squeeze(1)
    return torch.empty_like(batch.counts).scatter_(0, owners[rows], rows) - batch.starts


def set_rate(optimiser: torch.optim.Optimizer, rate: float) -> None:
    for group in optimiser.param_groups:
        group["lr"] = rate
