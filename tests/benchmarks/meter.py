"""The meter against the truth after a rival hides an explosive, and each level's habits.

python -m tests.benchmarks.meter                 every level
python -m tests.benchmarks.meter hard --write    measure its habits anew, keep them, and check them
"""

from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from statistics import mean

import click

from exploding_tui.analysis.habits import setting
from exploding_tui.analysis.meter import meter_at
from exploding_tui.bots.arena import steps
from exploding_tui.bots.roster import LEVELS, make_bot
from exploding_tui.bots.simulation import available_cores
from exploding_tui.engine import make_rules, new_game, redact, view
from exploding_tui.engine.events import Drew, Inserted
from exploding_tui.engine.order import next_seat
from tests.benchmarks import habits

TABLES = [(mode, players) for mode in ("party", "mayhem") for players in (2, 4)]
PLANT_EVENLY = ("easy", "random")
LATER_DRAWS = 3
DUELS_A_GAME = 3
"""A duel is quick, and has few plants."""


def games(level, mode, players, count, seed):
    """The levels and the steps of games in which one `normal` takes each seat in turn."""
    for game in range(count * DUELS_A_GAME if players == 2 else count):
        levels = ["normal" if seat == game % players else level for seat in range(players)]
        state = new_game(make_rules(mode, players=players), f"{seed}/{game}")
        yield levels, [(state, ()), *steps(state, list(map(make_bot, levels)), f"{seed}/{game}")]


def hidden_by(level, levels, events):
    hidden = (e for e in events if isinstance(e, Inserted) and e.card == "explosive")
    return next((event for event in hidden if levels[event.seat - 1] == level), None)


def plants(level, count, table):
    return [
        habits.Plant(
            setting(before.rules, len(before.alive), before.owed, len(after.pile)),
            before.owed,
            len(after.pile),
            hidden.slot,
        )
        for levels, game in games(level, *table, count, "habits")
        for (before, _), (after, events) in pairwise(game)
        if (hidden := hidden_by(level, levels, events))
    ]


def readings(level, count, table):
    """Pairs of the figure shown and the truth: just after a plant, and at rivals' later draws."""
    found = defaultdict(list)
    for levels, game in games(level, *table, count, "meter"):
        meters, history, planter, draws = {}, [], None, 0
        for state, events in game:
            history += events
            moment, seat = None, state.turn
            if hidden := hidden_by(level, levels, events):
                planter, draws = hidden.seat, 0
                moment, seat = "just after", next_seat(state, planter)
            elif any(isinstance(event, Inserted) for event in events):
                planter = None
            elif planter and state.phase == "turn" and any(isinstance(e, Drew) for e in events):
                draws += 1
                moment = "later" if draws <= LATER_DRAWS and seat != planter else None
            if moment:
                seen = [redact(event, seat) for event in history]
                meters[seat] = meter_at(meters.get(seat), view(state, seat), seen, levels)
                deadly = state.pile[0] == "explosive" or view(state, seat).doom_slot == 1
                found[moment].append((meters[seat].risk().chance, deadly))
    return found


def cell(pairs):
    shown, true = map(mean, zip(*pairs, strict=True))
    return f"{shown:.0%} / {true:.0%}"


def at_each_table(work, jobs):
    """New processes each time, so that they read the habits as they now stand."""
    with ProcessPoolExecutor(jobs) as pool:
        return list(pool.map(work, TABLES))


@click.command(help=__doc__)
@click.argument("levels", nargs=-1, type=click.Choice(LEVELS))
@click.option(
    "--games", "count", default=300, help="At each table of four; a duel gets three times as many."
)
@click.option("--jobs", default=available_cores())
@click.option("--write", is_flag=True, help="Keep the measured habits.")
def main(levels, count, jobs, write):
    lines = []
    for level in levels or LEVELS:
        if level not in PLANT_EVENLY:
            tables = at_each_table(partial(plants, level, count), jobs)
            measured = habits.habits_from([plant for table in tables for plant in table])
            print(level, *habits.rows(measured), sep="\n", flush=True)
            if write:
                habits.write(level, measured)
        found = at_each_table(partial(readings, level, count), jobs)
        later = [pair for table in found for pair in table["later"]]
        cells = [*(cell(table["just after"]) for table in found), cell(later)]
        lines.append(f"| `{level}` | {' | '.join(cells)} |")
    heads = [f"{mode.capitalize()}, {players}" for mode, players in TABLES]
    print(f"\n| shown / true | {' | '.join(heads)} | next {LATER_DRAWS} draws |", *lines, sep="\n")


if __name__ == "__main__":
    main()
