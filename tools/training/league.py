"""Train `level8`: `python -m tools.training.league`. Run it again to resume.

First a best response to the frozen `hard` is trained, which shows how much there is to gain. Then
that exploiter goes on learning in a league of `hard`, itself as it was, and its own snapshots.
Seasoning does that for longer, and settling dwells on Party for four.
"""

import argparse
import time
from contextlib import closing
from importlib.resources import files
from pathlib import Path
from random import Random

import torch

from exploding_tui.engine import make_rules
from tools.training.mimic import TEACHERS
from tools.training.model import Model
from tools.training.run import ROUNDS_A_LEG, Run, Tables, save
from tools.training.self_play import Course, Learner, Tally
from tools.training.tables import Style, Table, any_rules

EXPLOITING = Course(rate=(5e-4, 2e-4), curiosity=(0.012, 0.008), warm_up=0.12)
LEAGUE = Course(rate=(4e-4, 1e-5), curiosity=(0.012, 0.004))
SEASONING = Course(rate=(4e-4, 1e-5), curiosity=(0.014, 0.004), warm_up=0.04)
SETTLING = Course(rate=(2e-4, 1e-5), curiosity=(0.006, 0.002))
_WEIGHTS = Path(str(files("exploding_tui.bots.learned")))


def duel(rng: Random, _progress: float) -> Table:
    return Table(make_rules("party", players=2), tuple(rng.sample((Style.HARD, Style.PAST), 2)))


def league_table(rng: Random, _progress: float) -> Table:
    """No mimic plays here, so the classic and the strangers stay rivals that it never met."""
    rules = make_rules("party", players=4) if rng.random() < 0.45 else any_rules(rng)
    crowds = {(Style.PAST,): 62, (Style.HARD, Style.PAST): 28, (Style.RANDOM, Style.PAST): 10}
    crowd = rng.choices(list(crowds), list(crowds.values()))[0]
    styles = [Style.HARD, *rng.choices(crowd, k=rules.players - 1)]
    rng.shuffle(styles)
    return Table(rules, tuple(styles))


def mostly_four(rng: Random, progress: float) -> Table:
    """Luck weighs most at a table of four, so that is where it learns slowest."""
    if rng.random() < 0.35:
        return league_table(rng, progress)
    styles = rng.sample((Style.HARD, Style.PAST), 4, counts=(1, 3))
    return Table(make_rules("party", players=4), tuple(styles))


class League(Run):
    def train(self, stage: str, learner: Learner, legs: int, table: Tables, others: float) -> None:
        """`others` is the share of rounds in which the frozen seats are not `hard`'s."""
        hard, past, nobody = Model(), Model(), Model(extra_inputs=len(TEACHERS))
        hard.read(_WEIGHTS / "player.npz")
        for leg, rng, tables in self.legs(stage, learner, legs, table):
            save(learner.player.state_dict(), self.folder / f"{stage}-{leg}.pt")
            tally, began = Tally(tables), time.monotonic()
            with closing(self.arena(tables, rng)) as arena:
                for done in range(ROUNDS_A_LEG):
                    snapshot = rng.choice((0, rng.randint(0, leg)))  # the first is the exploiter
                    past.load_state_dict(torch.load(self.folder / f"{stage}-{snapshot}.pt"))
                    frozen = past if rng.random() < others else hard
                    learner.play_round(
                        arena, nobody, frozen, (leg + done / ROUNDS_A_LEG) / legs, tally
                    )
            took = f"{tally.games:,} games in {time.monotonic() - began:.0f} s"
            print(f"{stage} {leg + 1}/{legs}: {took}; {tally}", flush=True)
            learner.player.export(self.folder / f"{stage}.npz")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="league")
    parser.add_argument("--work", type=Path, default=Path(".training"), help="for checkpoints")
    parser.add_argument("--out", type=Path, default=_WEIGHTS)
    parser.add_argument("--exploiter-legs", type=int, default=3)
    parser.add_argument("--league-legs", type=int, default=24)
    parser.add_argument("--seasoning-legs", type=int, default=40)
    parser.add_argument("--settling-legs", type=int, default=13)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(Random(options.seed).getrandbits(63))
    league, exploiter = League(options.work, options.seed), Learner(EXPLOITING)
    exploiter.player.read(_WEIGHTS / "player.npz")
    league.train("exploiter", exploiter, options.exploiter_legs, duel, others=0)
    champion = Learner(LEAGUE)
    champion.load_state_dict(exploiter.state_dict())
    league.train("league", champion, options.league_legs, league_table, others=0.3)
    veteran = Learner(SEASONING)
    veteran.player.read(league.folder / "league.npz")
    league.train("seasoning", veteran, options.seasoning_legs, league_table, others=0.4)
    settler = Learner(SETTLING)
    settler.load_state_dict(veteran.state_dict())
    league.train("settling", settler, options.settling_legs, mostly_four, others=0.1)
    settler.player.export(options.out / "champion.npz")


if __name__ == "__main__":
    main()
