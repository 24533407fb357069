"""Playing the simulator's seats with the networks, and working out what each decision led to."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from exploding_tui.bots.learned.policy import SHARPNESS
from tools.training.arena import UNSETTLED, Decisions
from tools.training.mimic import TEACHERS
from tools.training.model import Batch, Model, sample
from tools.training.tables import Style

_MIMIC_SHARPNESS = 1.5


def rows_of(decisions: Decisions, first: Style, last: Style) -> slice:
    return slice(*np.searchsorted(decisions.asks["style"], [first, last + 1]))


def batch_of(decisions: Decisions, rows: slice) -> Batch:
    counts = decisions.asks["moves"]
    moves = decisions.moves[counts[: rows.start].sum() : counts[: rows.stop].sum()]
    return Batch(
        torch.from_numpy(decisions.situations[rows]),
        torch.from_numpy(moves),
        torch.from_numpy(counts[rows].copy()),
    )


def rivals_choices(decisions: Decisions, mimic: Model, frozen: Model, style: Style) -> Tensor:
    """A choice for each decision: the mimic's in its styles, `frozen`'s in this one, or else 0."""
    choices = torch.zeros(len(decisions.asks), dtype=torch.long)
    rows = rows_of(decisions, Style.EASY, Style.CLASSIC)
    batch = batch_of(decisions, rows)
    tagged = torch.cat([batch.situations, _name_tags(decisions.asks["style"][rows])], 1)
    choices[rows] = _play(mimic, batch._replace(situations=tagged), _MIMIC_SHARPNESS)
    rows = rows_of(decisions, style, style)
    choices[rows] = _play(frozen, batch_of(decisions, rows), SHARPNESS)
    return choices


def _name_tags(styles: NDArray[np.intp]) -> Tensor:
    stand_ins = torch.where(torch.rand(len(styles)) < 0.5, Style.NORMAL, Style.CLASSIC)
    own = torch.from_numpy(styles.copy())
    teachers = torch.where(own == Style.PERSON, stand_ins, own)
    return (teachers[:, None] == torch.tensor(list(TEACHERS))).float()


def _play(model: Model, batch: Batch, sharpness: float) -> Tensor:
    if not len(batch.counts):
        return batch.counts
    return sample(sharpness * model.scores(batch, model.thought(batch)), batch)


def outcomes(
    asks: Sequence[NDArray[np.void]],
    estimates: Sequence[Tensor],
    results: Sequence[NDArray[np.int8]],
    patience: float,
) -> list[Tensor]:
    """What each decision led to, as a TD(λ) return with `patience` for λ.

    It is NaN for a seat's last decision, while nothing has followed it yet.
    """
    ahead, found = np.full(results[0].shape, np.nan, np.float32), []
    for step in reversed(range(len(asks))):
        ahead = np.where(results[step] == UNSETTLED, ahead, results[step])
        seats, estimate = (asks[step]["game"], asks[step]["seat"]), estimates[step].numpy()
        outcome = ahead[seats]
        blended = patience * outcome + (1 - patience) * estimate
        ahead[seats] = np.where(np.isnan(outcome), estimate, blended)
        found.append(torch.from_numpy(outcome))
    return found[::-1]
