"""The bots' win rates, the cost of a decision, and the first hint.

python -m tools.benchmarks.bots            all of it
python -m tools.benchmarks.bots decks      only `hard` beside the classic on unusual decks
"""

import asyncio
from collections import Counter
from statistics import mean, quantiles
from time import perf_counter, process_time

import click

from exploding_tui.analysis.intervals import wilson_interval
from exploding_tui.bots.arena import play_rotated
from exploding_tui.bots.hard import HardBot
from exploding_tui.bots.simulation import Contest, available_cores, simulate
from exploding_tui.coach.executor import SubprocessExecutor
from exploding_tui.coach.hints import hint
from exploding_tui.engine import make_rules, new_game, view

CLASSIC = "tools.benchmarks.classic:Classic"
STRANGERS = ("tools.benchmarks.strangers:Hoarder", "tools.benchmarks.strangers:Sly")
ROWS = {
    "hard": [
        ("hard", CLASSIC, "party"),
        ("hard", CLASSIC, "mayhem"),
        *(("hard", rival, "party") for rival in ("random", "normal", *STRANGERS)),
    ],
    "classic": [(CLASSIC, rival, "party") for rival in ("random", *STRANGERS)],
    "levels": [
        ("easy", "random", "party"),
        ("normal", "random", "party"),
    ],
}
DECKS = {
    "Party for 10": make_rules("party", players=10, deal=3, pile={"explosive": 9}),
    "Mayhem for 10": make_rules("mayhem", players=10, pile={"explosive": 8}),
    "Party duel, 6 explosives": make_rules("party", players=2, pile={"explosive": 6, "defuse": 8}),
    "Party for 3, reshuffled": make_rules("party", players=3, after_defuse="reshuffle"),
    "Party duel, no Nopes or combos": make_rules(
        "party", players=2, combos=False, pile={"nope": 0}
    ),
    "Party duel, 20 Attacks": make_rules("party", players=2, pile={"attack": 20, "skip": 12}),
    "Party duel, 150 cards": make_rules(
        "party", players=2, pile={"favor": 30, "sock": 40, "future": 25, "duck": 21, "explosive": 3}
    ),
    "Tactics for 2": make_rules("tactics", players=2),
    "Tactics for 4, inserting": make_rules("tactics", players=4, after_defuse="insert"),
    "Tactics alone, inserting": make_rules("tactics", after_defuse="insert", pile={"explosive": 4}),
    "Tactics alone, 126 cards": make_rules(
        "tactics", pile={"blank": 90, "future": 14, "skip": 10, "defuse": 5, "explosive": 7}
    ),
}


def share(rules, bot, rival, games, jobs):
    contest = Contest(rules, (bot, *[rival] * (rules.players - 1)), "table")
    wins = sum(simulate(contest, games, jobs), Counter())[0]
    low, high = wilson_interval(wins, games)
    return f"{wins / games:.1%} ({low * 100:.1f}-{high * 100:.1f})"


def print_rows(rows, games, jobs):
    for bot, rival, mode in rows:
        names = " v ".join(f"`{name.rpartition(':')[2]}`" for name in (bot, rival))
        cells = [share(make_rules(mode, players=n), bot, rival, games, jobs) for n in (2, 4)]
        print(f"| {names}, {mode.capitalize()} | {' | '.join(cells)} |", flush=True)


def print_decks(games, jobs):
    for name, rules in DECKS.items():
        even = f"{1 / rules.players:.1%}"
        classic = share(rules, CLASSIC, None, games, jobs) if rules.solo else even
        print(f"| {name} | {share(rules, 'hard', CLASSIC, games, jobs)} | {classic} |", flush=True)


class TimedBot(HardBot):
    times = []

    def choose(self, view, events, rng):
        start = process_time()
        move = super().choose(view, events, rng)
        if len(view.legal) > 1:
            self.times.append(process_time() - start)
        return move


def print_decision_times():
    for rules in (make_rules("party"), make_rules("mayhem", players=8)):
        TimedBot.times.clear()
        for game in range(100):
            play_rotated(rules, [TimedBot() for _ in range(rules.players)], "timing", game)
        average, p99 = mean(TimedBot.times) * 1000, quantiles(TimedBot.times, n=100)[-1] * 1000
        print(f"a decision by hard in {rules.mode}: {average:.2f} ms, and {p99:.2f} ms at p99")


async def print_hint_times():
    executor, seen = SubprocessExecutor(), view(new_game(make_rules("tactics"), "1"), 1)
    for which in ("first", "second"):
        start = perf_counter()
        await executor.run(hint, seen, (), ("You",))
        print(f"{which} Tactics hint: {(perf_counter() - start) * 1000:.0f} ms")
    await executor.close()


PARTS = ("speed", *ROWS, "decks")


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--games", default=4000, help="In each cell; an unusual deck gets an eighth as many.")
@click.option("--jobs", default=available_cores())
def main(parts, games, jobs):
    for part in parts or PARTS:
        if part == "speed":
            asyncio.run(print_hint_times())
            print_decision_times()
        elif part == "decks":
            print_decks(games // 8, jobs)
        else:
            print_rows(ROWS[part], games, jobs)


if __name__ == "__main__":
    main()
