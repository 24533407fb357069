"""A run of training, in legs that can be resumed."""

from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

import torch

from tools.training.arena import Arena, build_simulator
from tools.training.judging import Apprentice
from tools.training.self_play import Learner
from tools.training.tables import Table

_GAMES_AT_ONCE = 1024
_TABLES_A_LEG = 4000
ROUNDS_A_LEG = 50

Tables = Callable[[Random, float], Table]


class Run:
    """Work is saved after each leg, and a leg depends only on the seed and on what was saved."""

    def __init__(self, folder: Path, seed: str) -> None:
        self.folder, self._seed = folder / seed, seed
        self.seeds = f"training/{seed}"
        self.folder.mkdir(parents=True, exist_ok=True)
        self._simulator = build_simulator(self.folder)

    def legs(
        self,
        stage: str,
        pupil: Learner | Apprentice,
        legs: int,
        table: Tables,
    ) -> Iterator[tuple[int, Random, list[Table]]]:
        """Each leg that is still to do. It is saved when the next is asked for."""
        path, done = self.folder / f"{stage}.pt", 0
        if path.exists():
            done, weights, momentum = torch.load(path)
            pupil.load_state_dict(weights)
            pupil.optimiser.load_state_dict(momentum)
        for leg in range(done, legs):
            rng = Random(f"{self.seeds}/{stage}/{leg}")
            torch.manual_seed(rng.getrandbits(63))
            yield leg, rng, [table(rng, leg / legs) for _ in range(_TABLES_A_LEG)]
            save((leg + 1, pupil.state_dict(), pupil.optimiser.state_dict()), path)

    def arena(self, tables: list[Table], rng: Random) -> Arena:
        return Arena(self._simulator, tables, _GAMES_AT_ONCE, rng.getrandbits(64))


def save(work: object, path: Path) -> None:
    torch.save(work, draft := path.with_suffix(".draft"))
    draft.replace(path)
