"""The planner against `normal` in short duels, and how long each thinks.

python -m tools.benchmarks.planner --games 1000
"""

from random import Random
from statistics import quantiles
from time import process_time

import click
from msgspec.structs import replace

from exploding_tui.analysis.intervals import wilson_interval
from exploding_tui.bots.arena import play_rotated
from exploding_tui.bots.roster import make_bot
from exploding_tui.engine import Rules
from exploding_tui.engine.cards import as_counts
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.rules import SeatRules

CARDS = {"skip": 3, "future": 3, "attack": 2, "nope": 2, "shuffle": 2, "favor": 1, "duck": 4}
DUEL = Rules(
    players=2,
    deal=4,
    after_defuse="insert",
    skip="pass",
    combos=True,
    hand=as_counts({"defuse": 1}),
    pile=as_counts(CARDS | {"explosive": 1}),
)
"""Ten cards are left in the pile once it is dealt."""
OFFERED = [name for name, charm in CHARMS.items() if charm.rarity != "boss"]


class Timed:
    """It notes the processor time of each move that was not forced."""

    def __init__(self, level, seconds):
        self._bot, self._seconds = make_bot(level), seconds

    def choose(self, view, events, rng):
        start = process_time()
        move = self._bot.choose(view, events, rng)
        if len(view.legal) > 1:
            self._seconds.append(process_time() - start)
        return move


def duel_with(charms, seed, game):
    """Two games in a row give each seat the same charms, and the bots change seats."""
    rng = Random(f"{seed}/{game // 2}")
    seats = tuple(SeatRules(number, tuple(rng.sample(OFFERED, charms))) for number in (1, 2))
    return replace(DUEL, seat=seats) if charms else DUEL


def row(level, charms, games, seed):
    seconds, wins = [], 0
    for game in range(games):
        bots = [Timed(level, seconds), make_bot("normal")]
        wins += play_rotated(duel_with(charms, seed, game), bots, seed, game) == 0
    low, high = wilson_interval(wins, games)
    cuts = quantiles(seconds, n=20, method="inclusive")
    won = f"{wins / games:.1%} ({100 * low:.1f}-{100 * high:.1f})"
    return f"| `{level}` | {charms} | {won} | {cuts[9] * 1000:.2f} ms | {cuts[18] * 1000:.2f} ms |"


@click.command(help=__doc__)
@click.option("--games", default=400, type=click.IntRange(2), help="For each row.")
@click.option("--seed", default="benchmark")
def main(games, seed):
    print("| against `normal` | charms a seat | wins (95% interval) | thinks, p50 | p95 |")
    print("|---|---|---|---|---|")
    for charms in (0, 3):
        for level in ("planner", "normal"):
            print(row(level, charms, games, seed), flush=True)


if __name__ == "__main__":
    main()
