"""Whether reviews tell the truth, on fresh games between bots of every level.

python -m tools.benchmarks.judge
"""

from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from random import Random
from statistics import mean, stdev

import click

from exploding_tui.bots.arena import play_out, rotated_game
from exploding_tui.bots.roster import LEVELS, make_bot
from exploding_tui.bots.simulation import available_cores
from exploding_tui.coach.reviews import review_game
from exploding_tui.engine import make_rules, reduce
from exploding_tui.engine.record import Record, Seat
from exploding_tui.engine.replay import replay

PLAY_ONS = 3
"""After each of the two moves. More would narrow the interval only a little."""


def fresh_game(number):
    rng = Random(f"judge/{number}")
    mode, players = rng.choice(("party", "party", "mayhem")), rng.choice((2, 2, 3, 4, 4))
    rules, levels = make_rules(mode, players=players), rng.choices(LEVELS, k=players)
    game = rotated_game(rules, list(map(make_bot, levels)), f"judge/{number}", 0)
    seats = tuple(Seat(f"Seat {seat}", level) for seat, level in enumerate(levels, 1))
    return Record(rules=rules, seed=game.seed, seats=seats, label=mode, moves=game.moves)


def measure(number):
    """Each decision's chance beside the result, and one mistake's cost beside its true cost."""
    record = fresh_game(number)
    reviews = {seat: review_game(record, seat) for seat in range(1, record.rules.players + 1)}
    forecasts = [(move.chance, each.won) for each in reviews.values() for move in each.moves]
    mistakes = [(seat, slip) for seat, each in reviews.items() for slip in each.mistakes]
    if not mistakes:
        return forecasts, None
    seat, slip = Random(number).choice(mistakes)
    gain = play_on(record, slip.number, seat, slip.best) - play_on(
        record, slip.number, seat, slip.move
    )
    return forecasts, (slip.cost, gain)


def play_on(record, number, seat, move):
    """The share of wins for the same bots, from the true position."""
    steps = list(replay(record))[:number]
    state, happened = reduce(steps[-1][0], move)
    history = [event for _, events in steps for event in events] + list(happened)
    return mean(
        play_out(state, [make_bot(each.bot) for each in record.seats], str(again), history) == seat
        for again in range(PLAY_ONS)
    )


@click.command(help=__doc__)
@click.option("--games", default=2900)
@click.option("--jobs", default=available_cores())
def main(games, jobs):
    with ProcessPoolExecutor(jobs) as pool:
        results = list(pool.map(measure, range(games), chunksize=20))
    tenths = defaultdict(list)
    for chance, won in (forecast for forecasts, _ in results for forecast in forecasts):
        tenths[min(int(chance * 10), 9)].append((chance, won))
    for tenth, found in sorted(tenths.items()):
        said, won = map(mean, zip(*found, strict=True))
        print(
            f"{tenth * 10}-{tenth * 10 + 10}%: {len(found):,} moves, said {said:.1%}, won {won:.1%}"
        )
    costs, gains = zip(*(mistake for _, mistake in results if mistake), strict=True)
    margin = 1.96 * stdev(gains) / sqrt(len(gains))
    print(f"{len(costs):,} mistakes: said to cost {mean(costs) * 100:.1f} points;", end=" ")
    print(f"the better move gained {mean(gains) * 100:.1f} ± {margin * 100:.1f}")


if __name__ == "__main__":
    main()
