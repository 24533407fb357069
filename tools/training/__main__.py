"""Train `hard` and the judge: `python -m tools.training`. Run it again to resume."""

import argparse
import time
from collections.abc import Callable
from contextlib import closing
from importlib.resources import files
from pathlib import Path
from random import Random

import torch

from tools.training.judging import Apprentice
from tools.training.mimic import TEACHERS, against_the_draft, among_themselves, imitate, watch
from tools.training.model import Model
from tools.training.run import ROUNDS_A_LEG, Run, Tables, save
from tools.training.self_play import DRAFTING, POLISHING, Learner, Tally
from tools.training.tables import judged_table, polishing_table, sparring_table

_SNAPSHOTS = 30


class Schooling(Run):
    def draft(self, games: int, legs: int) -> Model:
        path, draft = self.folder / "draft.npz", Model()
        if not path.exists():
            mimic = self._mimic("mimic", lambda: watch(self.seeds, games, among_themselves, draft))
            torch.manual_seed(Random(self._seed).getrandbits(63))
            learner = Learner(DRAFTING)
            learner.player.start_from(mimic)
            with torch.no_grad():
                learner.player.first.bias.add_(mimic.first.weight[:, -1])  # begins as the classic
            self._spar("player", learner, mimic, legs, sparring_table)
            learner.player.export(unfinished := self.folder / "unfinished.npz")
            unfinished.replace(path)
        draft.read(path)
        return draft

    def closer_mimic(self, draft: Model, games: int) -> Model:
        seeds = f"{self.seeds}/closer"
        return self._mimic("closer-mimic", lambda: watch(seeds, games, against_the_draft, draft))

    def polished(self, draft: Model, mimic: Model, legs: int) -> Model:
        torch.manual_seed(Random(self._seed).getrandbits(63))
        learner = Learner(POLISHING)
        learner.player.start_from(draft)
        self._spar("polish", learner, mimic, legs, polishing_table)
        return learner.player

    def _mimic(self, name: str, lessons: Callable[[], list[list[torch.Tensor]]]) -> Model:
        path, model = self.folder / f"{name}.pt", Model(extra_inputs=len(TEACHERS))
        if not path.exists():
            torch.manual_seed(Random(self._seed).getrandbits(63))
            save(imitate(lessons()).state_dict(), path)
        model.load_state_dict(torch.load(path))
        return model

    def _spar(self, stage: str, learner: Learner, mimic: Model, legs: int, table: Tables) -> None:
        past = Model()
        for leg, rng, tables in self.legs(stage, learner, legs, table):
            save(learner.player.state_dict(), self.folder / f"{stage}-{leg}.pt")
            tally, began = Tally(tables), time.monotonic()
            with closing(self.arena(tables, rng)) as arena:
                for done in range(ROUNDS_A_LEG):
                    snapshot = rng.randint(max(0, leg - _SNAPSHOTS), leg)
                    past.load_state_dict(torch.load(self.folder / f"{stage}-{snapshot}.pt"))
                    progress = (leg + done / ROUNDS_A_LEG) / legs
                    learner.play_round(arena, mimic, past, progress, tally)
            took = f"{tally.games:,} games in {time.monotonic() - began:.0f} s"
            print(f"{stage} {leg + 1}/{legs}: {took}; {tally}", flush=True)

    def judge(self, mimic: Model, player: Model, legs: int) -> Model:
        apprentice = Apprentice()
        apprentice.start_from(player)
        for leg, rng, tables in self.legs("judge", apprentice, legs, judged_table):
            with closing(self.arena(tables, rng)) as arena:
                for done in range(ROUNDS_A_LEG):
                    progress = (leg + done / ROUNDS_A_LEG) / legs
                    error = apprentice.watch_round(arena, mimic, player, progress)
            print(f"judge {leg + 1}/{legs}: error {error:.4f}", flush=True)
        return apprentice.judge


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--work", type=Path, default=Path(".training"), help="for checkpoints")
    parser.add_argument("--out", type=Path, default=str(files("exploding_tui.bots.learned")))
    parser.add_argument("--watch", type=int, default=4000, help="games for the mimic to learn from")
    parser.add_argument("--player-legs", type=int, default=40)
    parser.add_argument("--watch-again", type=int, default=12_000, help="games against the draft")
    parser.add_argument("--polish-legs", type=int, default=24)
    parser.add_argument("--judge-legs", type=int, default=8)
    options = parser.parse_args()
    torch.set_num_threads(1)  # batches this small gain little from more, and sums then repeat
    run = Schooling(options.work, options.seed)
    draft = run.draft(options.watch, options.player_legs)
    mimic = run.closer_mimic(draft, options.watch_again)
    player = run.polished(draft, mimic, options.polish_legs)
    player.export(options.out / "player.npz")
    run.judge(mimic, player, options.judge_legs).export(options.out / "judge.npz")


if __name__ == "__main__":
    main()
