"""Each level against the one below, and `level8` beside `hard` against rivals that it never met.

python -m tools.benchmarks.ladder [steps] [level8]

Limits: a step wins 55-78% of Party duels. `level8` wins 55% of duels with `hard`, 28% against
three, and thinks for 200 ms at p95.
"""

from itertools import pairwise
from statistics import quantiles
from time import process_time

import click

from exploding_tui.bots.arena import play_rotated
from exploding_tui.bots.roster import LADDER, make_bot
from exploding_tui.bots.simulation import available_cores
from exploding_tui.engine import make_rules
from tools.benchmarks.bots import CLASSIC, STRANGERS, share

TABLES = [make_rules(mode, players=players) for mode in ("party", "mayhem") for players in (2, 4)]


class Timed:
    def __init__(self, level, times):
        self._bot, self._times = make_bot(level), times

    def choose(self, view, events, rng):
        start, move = process_time(), self._bot.choose(view, events, rng)
        self._times.append(process_time() - start)
        return move


def row(bot, rival, tables, games, jobs):
    cells = " | ".join(share(rules, bot, rival, games, jobs) for rules in tables)
    print(f"| `{bot}` v `{rival.rpartition(':')[2]}` | {cells} |", flush=True)


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(("steps", "level8")))
@click.option(
    "--games", default=300, help="In each cell. level8 v hard in Party gets 8 times that."
)
@click.option("--jobs", default=available_cores())
def main(parts, games, jobs):
    if "steps" in (parts or ["steps"]):
        for below, level in pairwise(LADDER[:-1]):
            row(level, below, TABLES, games, jobs)
    if "level8" in (parts or ["level8"]):
        row("level8", "hard", TABLES[:2], 8 * games, jobs)
        row("level8", "hard", TABLES[2:], games, jobs)
        for rival in (*STRANGERS, CLASSIC):
            row("level8", rival, TABLES[:2], games, jobs)
        times = []
        for game in range(20):
            play_rotated(TABLES[1], [Timed("level8", times) for _ in range(4)], "timing", game)
        print(f"a decision by level8: {quantiles(times, n=20)[-1] * 1000:.1f} ms at p95")


if __name__ == "__main__":
    main()
