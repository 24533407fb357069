"""Tunes the `hard` bot: python -m tools.tuning --help

An evolution strategy. Each round plays pairs of opposite changes to the logarithms of the
weights on the same deals, and moves the weights toward the changes that won more. Luck makes
each round wander, so the result is the average over the later half of the rounds.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import exp
from pathlib import Path
from random import Random
from statistics import mean, pstdev

import click
import msgspec
from msgspec.structs import astuple

from exploding_tui.bots.arena import play_rotated
from exploding_tui.bots.hard import HardBot
from exploding_tui.bots.roster import make_bot
from exploding_tui.bots.weights import Tuned, Weights, tuned_weights
from exploding_tui.engine import make_rules

# `hard` stands for the weights as they are, so that it does not learn only to beat `normal`.
_RIVALS = {
    "duel": [("normal", 2), ("normal", 2), ("hard", 2), ("random", 2), ("easy", 2)],
    "crowd": [("normal", 4), ("normal", 4), ("hard", 3), ("random", 4), ("easy", 5)],
    "rabble": [("random", 4), ("random", 4), ("random", 4), ("random", 2), ("easy", 3)],
}
_SPREAD = 0.4
_FIELDS = Weights.__struct_fields__


def changed(tuned: Tuned, against: str, step: list[float]) -> Tuned:
    old = astuple(getattr(tuned, against))
    new = {name: round(w * exp(by), 4) for name, w, by in zip(_FIELDS, old, step, strict=True)}
    return msgspec.structs.replace(tuned, **{against: Weights(**new)})


def average(steps: list[list[float]]) -> list[float]:
    return [mean(column) for column in zip(*steps, strict=True)]


def advantage(base: Tuned, against: str, games: int, seed: str, step: list[float]) -> float:
    """How many more games the step wins than its opposite."""
    wins = 0
    for sign in (1, -1):
        candidate = changed(base, against, [sign * by for by in step])
        for game in range(games):
            rival, players = _RIVALS[against][game // 4 % len(_RIVALS[against])]
            rivals = [HardBot(base) if rival == "hard" else make_bot(rival) for _ in range(players)]
            bots = [HardBot(candidate), *rivals[1:]]
            wins += sign * (
                play_rotated(make_rules("party", players=players), bots, seed, game) == 0
            )
    return wins / games


@click.command()
@click.option("--against", type=click.Choice(list(_RIVALS)), default="duel", show_default=True)
@click.option("--rounds", default=40, show_default=True)
@click.option("--pairs", default=48, show_default=True, help="Changes tried in each round.")
@click.option("--games", default=40, show_default=True, help="Games for each side of a pair.")
@click.option("--rate", default=0.1, show_default=True, help="The size of the first step.")
@click.option("--jobs", type=int, help="Processes. The default is one a core.")
@click.option("--seed", default="1", show_default=True)
@click.option("--out", type=click.Path(path_type=Path), required=True, help="The file to write.")
def tune(
    against: str, rounds: int, pairs: int, games: int, rate: float, jobs: int, seed: str, out: Path
) -> None:
    """Improve on the weights that `hard` ships with."""
    start, rng = tuned_weights(), Random(seed)
    path = [[0.0] * len(_FIELDS)]
    with ProcessPoolExecutor(jobs) as pool:
        for done in range(rounds):
            tuned = changed(start, against, path[-1])
            steps = [[rng.gauss(0, _SPREAD) for _ in _FIELDS] for _ in range(pairs)]
            seeds = [f"tuning/{seed}/{done}/{pair}" for pair in range(pairs)]
            gains = list(pool.map(partial(advantage, tuned, against, games), seeds, steps))
            scale = rate * (1 - 0.7 * done / rounds) * pairs**0.5 / _SPREAD / (pstdev(gains) or 1)
            pulls = [[gain * by for by in step] for gain, step in zip(gains, steps, strict=True)]
            path.append([at + scale * by for at, by in zip(path[-1], average(pulls), strict=True)])
            result = changed(start, against, average(path[len(path) // 2 :]))
            out.write_bytes(msgspec.json.format(msgspec.json.encode(result)) + b"\n")
            click.echo(f"round {done + 1} of {rounds}")


if __name__ == "__main__":
    tune()
