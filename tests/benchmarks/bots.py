"""The bots' win rates, the cost of a decision, and the first hint.

python -m tests.benchmarks.bots
"""

import asyncio
from collections import Counter
from statistics import mean, quantiles
from time import perf_counter

from exploding_tui.analysis.intervals import wilson_interval
from exploding_tui.bots.arena import play_rotated
from exploding_tui.bots.hard import HardBot
from exploding_tui.bots.simulation import Contest, available_cores, simulate
from exploding_tui.coach.hints import hint
from exploding_tui.coach.thinker import SubprocessThinker
from exploding_tui.engine import make_rules, new_game, view

GAMES = 4000
STRANGERS = "tests.benchmarks.strangers"
ROWS = [
    ("easy", "random"),
    ("normal", "random"),
    ("normal", "easy"),
    ("hard", "random"),
    ("hard", "normal"),
    (f"{STRANGERS}:Hoarder", "random"),
    *((bot, f"{STRANGERS}:{rival}") for rival in ("Hoarder", "Sly") for bot in ("normal", "hard")),
]


def cell(bot, rival, players):
    contest = Contest(
        make_rules("party", players=players), (bot, *[rival] * (players - 1)), "table"
    )
    wins = sum(simulate(contest, GAMES, available_cores()), Counter())[0]
    low, high = wilson_interval(wins, GAMES)
    return f"{wins / GAMES:.1%} ({low * 100:.1f}-{high * 100:.1f})"


class TimedBot(HardBot):
    times = []

    def choose(self, view, events, rng):
        start = perf_counter()
        move = super().choose(view, events, rng)
        if len(view.legal) > 1:
            self.times.append(perf_counter() - start)
        return move


async def hints():
    thinker, seen = SubprocessThinker(), view(new_game(make_rules("tactics"), "1"), 1)
    for which in ("first", "second"):
        start = perf_counter()
        await thinker.think(hint, seen, (), ("You",))
        print(f"{which} Tactics hint: {(perf_counter() - start) * 1000:.0f} ms")
    await thinker.close()


def main():
    asyncio.run(hints())
    for game in range(200):
        play_rotated(make_rules("party"), [TimedBot() for _ in range(4)], "timing", game)
    average, p99 = mean(TimedBot.times), quantiles(TimedBot.times, n=100)[-1]
    print(f"a decision by hard: {average * 1000:.2f} ms on average, {p99 * 1000:.2f} ms at p99")
    for bot, rival in ROWS:
        names = " v ".join(f"`{name.rpartition(':')[2]}`" for name in (bot, rival))
        print(f"| {names} | {cell(bot, rival, 2)} | {cell(bot, rival, 4)} |", flush=True)


if __name__ == "__main__":
    main()
