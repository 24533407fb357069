"""Train `hard` and the judge: `python -m tools.training`. Run it again to resume."""

import argparse
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from importlib.resources import files
from pathlib import Path
from random import Random

import torch

from tools.training.arena import Arena, build_simulator
from tools.training.judging import Apprentice
from tools.training.mimic import TEACHERS, imitate, watch
from tools.training.model import Model
from tools.training.self_play import Learner, Tally
from tools.training.tables import Table, judged_table, sparring_table

_GAMES_AT_ONCE = 1024
_TABLES_A_LEG = 4000
_ROUNDS_A_LEG = 50
_SNAPSHOTS = 30


class Run:
    """Work is saved after each leg, and a leg depends only on the seed and on what was saved."""

    def __init__(self, folder: Path, seed: str) -> None:
        self._folder, self._seed = folder / seed, seed
        self._folder.mkdir(parents=True, exist_ok=True)
        self._simulator = build_simulator(self._folder)

    def mimic(self, games: int) -> Model:
        path, model = self._folder / "mimic.pt", Model(extra_inputs=len(TEACHERS))
        if not path.exists():
            torch.manual_seed(Random(self._seed).getrandbits(63))
            _save(imitate(watch(f"training/{self._seed}", games)).state_dict(), path)
        model.load_state_dict(torch.load(path))
        return model

    def player(self, mimic: Model, legs: int) -> Model:
        torch.manual_seed(Random(self._seed).getrandbits(63))
        learner, past = Learner(), Model()
        learner.player.start_from(mimic)
        with torch.no_grad():
            learner.player.first.bias += mimic.first.weight[:, -1]  # it begins as the classic
        for leg, rng, tables in self._legs("player", learner, legs, sparring_table):
            _save(learner.player.state_dict(), self._folder / f"snapshot-{leg}.pt")
            tally, began = Tally(tables), time.monotonic()
            with closing(self._arena(tables, rng)) as arena:
                for done in range(_ROUNDS_A_LEG):
                    snapshot = rng.randint(max(0, leg - _SNAPSHOTS), leg)
                    past.load_state_dict(torch.load(self._folder / f"snapshot-{snapshot}.pt"))
                    progress = (leg + done / _ROUNDS_A_LEG) / legs
                    learner.play_round(arena, mimic, past, progress, tally)
            took = f"{tally.games:,} games in {time.monotonic() - began:.0f} s"
            print(f"player {leg + 1}/{legs}: {took}; {tally}", flush=True)
        return learner.player

    def judge(self, mimic: Model, player: Model, legs: int) -> Model:
        apprentice = Apprentice()
        apprentice.start_from(player)
        for leg, rng, tables in self._legs("judge", apprentice, legs, judged_table):
            with closing(self._arena(tables, rng)) as arena:
                for done in range(_ROUNDS_A_LEG):
                    progress = (leg + done / _ROUNDS_A_LEG) / legs
                    error = apprentice.watch_round(arena, mimic, player, progress)
            print(f"judge {leg + 1}/{legs}: error {error:.4f}", flush=True)
        return apprentice.judge

    def _legs(
        self,
        stage: str,
        pupil: Learner | Apprentice,
        legs: int,
        table: Callable[[Random, float], Table],
    ) -> Iterator[tuple[int, Random, list[Table]]]:
        """Each leg that is still to do. It is saved when the next is asked for."""
        path, done = self._folder / f"{stage}.pt", 0
        if path.exists():
            done, weights, momentum = torch.load(path)
            pupil.load_state_dict(weights)
            pupil.optimiser.load_state_dict(momentum)
        for leg in range(done, legs):
            rng = Random(f"training/{self._seed}/{stage}/{leg}")
            torch.manual_seed(rng.getrandbits(63))
            yield leg, rng, [table(rng, leg / legs) for _ in range(_TABLES_A_LEG)]
            _save((leg + 1, pupil.state_dict(), pupil.optimiser.state_dict()), path)

    def _arena(self, tables: list[Table], rng: Random) -> Arena:
        return Arena(self._simulator, tables, _GAMES_AT_ONCE, rng.getrandbits(64))


def _save(work: object, path: Path) -> None:
    torch.save(work, draft := path.with_suffix(".draft"))
    draft.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--work", type=Path, default=Path(".training"), help="for checkpoints")
    parser.add_argument("--out", type=Path, default=str(files("exploding_tui.bots.learned")))
    parser.add_argument("--watch", type=int, default=4000, help="games for the mimic to learn from")
    parser.add_argument("--player-legs", type=int, default=40)
    parser.add_argument("--judge-legs", type=int, default=8)
    options = parser.parse_args()
    torch.set_num_threads(1)  # batches this small gain little from more, and sums then repeat
    run = Run(options.work, options.seed)
    mimic = run.mimic(options.watch)
    player = run.player(mimic, options.player_legs)
    player.export(options.out / "player.npz")
    run.judge(mimic, player, options.judge_legs).export(options.out / "judge.npz")


if __name__ == "__main__":
    main()
