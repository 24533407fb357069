"""The meter against the truth after a rival hides an explosive, and each level's planting.

python -m tools.benchmarks.meter                 every level
python -m tools.benchmarks.meter hard --write    measure its planting anew, keep it, and check it
"""

from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from random import Random
from statistics import mean

import click

from exploding_tui.analysis.planting import setting
from exploding_tui.bots.arena import seating_for, steps
from exploding_tui.bots.roster import LEVELS, make_bot
from exploding_tui.bots.simulation import available_cores
from exploding_tui.engine import make_rules, new_game, redact, view
from exploding_tui.engine.events import Drew, Inserted
from exploding_tui.engine.order import next_seat
from exploding_tui.engine.record import Seat
from exploding_tui.narration.characters import in_character
from exploding_tui.narration.meter import meter_for
from exploding_tui.play.campaign.content import CARDS_DEALT, ELITES, KITS, PILES, RIVALS
from exploding_tui.play.campaign.games import duel_rules
from exploding_tui.play.campaign.run import Matchup, Opponent
from tools.benchmarks import planting

TABLES = [(mode, players) for mode in ("party", "mayhem") for players in (2, 4)]
CAMPAIGN = ("campaign", 2)
"""The planner is too slow to measure at the other tables."""
PLANT_EVENLY = ("easy", "random")
LATER_DRAWS = 3
DUELS_A_GAME = 3
"""A duel is quick, and has few plants."""


def campaign_duel(seed):
    """Any kit against any rival of the middle act, on any pile."""
    rng = Random(seed)
    kit, pile = rng.choice(list(KITS.values())), rng.choice(list(PILES))
    name, loadout = rng.choice(list((RIVALS | ELITES).items()))
    rival = Opponent(name, "normal", ("defuse", *loadout.cards[:4]), loadout.charms[:1])
    matchup = Matchup(rank="rival", rivals=(rival,), pile_name=pile, pile=PILES[pile])
    return duel_rules(matchup, ("defuse", *rng.sample(kit.deck, CARDS_DEALT)), (kit.charm,))


def games(level, mode, players, count, seed, names=()):
    """The seats and the steps of games in which one plain `normal` takes each seat in turn.

    The other seats are plain too, unless `names` gives their characters, whose order varies.
    """
    for game in range(count * DUELS_A_GAME if players == 2 else count):
        rivals = [*names, *[""] * players]
        seats = [Seat(rivals[index], level) for index in seating_for(players - 1, game // players)]
        seats.insert(game % players, Seat("", "normal"))
        bots = [in_character(make_bot(seat.bot), seat) for seat in seats]
        is_campaign = (mode, players) == CAMPAIGN
        rules = (
            campaign_duel(f"{seed}/{game}") if is_campaign else make_rules(mode, players=players)
        )
        state = new_game(rules, f"{seed}/{game}")
        yield seats, [(state, ()), *steps(state, bots, f"{seed}/{game}")]


def hidden_by(level, seats, events):
    hidden = (e for e in events if isinstance(e, Inserted) and e.card == "explosive")
    return next((event for event in hidden if seats[event.seat - 1].bot == level), None)


def plants(level, count, table):
    return [
        planting.Plant(
            setting(before.rules, len(before.alive), before.owed, len(after.pile)),
            before.owed,
            len(after.pile),
            hidden.slot,
        )
        for seats, game in games(level, *table, count, "habits")
        for (before, _), (after, events) in pairwise(game)
        if (hidden := hidden_by(level, seats, events))
    ]


def readings(level, count, table, names=()):
    """Pairs of the figure shown and the truth: just after a plant, and at rivals' later draws."""
    found = defaultdict(list)
    for seats, game in games(level, *table, count, "meter", names):
        meters, history, planter, draws = {}, [], None, 0
        for state, events in game:
            history += events
            moment, seat = None, state.turn
            if hidden := hidden_by(level, seats, events):
                planter, draws = hidden.seat, 0
                moment, seat = "just after", next_seat(state, planter)
            elif any(isinstance(event, Inserted) for event in events):
                planter = None
            elif planter and state.phase == "turn" and any(isinstance(e, Drew) for e in events):
                draws += 1
                moment = "later" if draws <= LATER_DRAWS and seat != planter else None
            if moment:
                seen = [redact(event, seat) for event in history]
                meters[seat] = meter_for(seats, view(state, seat), seen, meters.get(seat))
                deadly = state.pile[0] == "explosive" or view(state, seat).doom_slot == 1
                found[moment].append((meters[seat].risk().chance, deadly))
    return found


def cell(pairs):
    shown, true = map(mean, zip(*pairs, strict=True))
    return f"{shown:.0%} / {true:.0%}"


def at_each_table(work, tables, jobs):
    """New processes each time, so that they read the planting as it now stands."""
    with ProcessPoolExecutor(jobs) as pool:
        return list(pool.map(work, tables))


@click.command(help=__doc__)
@click.argument("levels", nargs=-1, type=click.Choice(LEVELS))
@click.option(
    "--games", "count", default=300, help="At each table of four; a duel gets three times as many."
)
@click.option("--jobs", default=available_cores())
@click.option("--write", is_flag=True, help="Keep the measured planting.")
def main(levels, count, jobs, write):
    lines = []
    for level in levels or LEVELS:
        usual = [] if level == "planner" else TABLES
        if level not in PLANT_EVENLY:
            tables = at_each_table(partial(plants, level, count), usual or [CAMPAIGN], jobs)
            measured = planting.fitted_by_setting([plant for table in tables for plant in table])
            print(level, *planting.rows(measured), sep="\n", flush=True)
            if write:
                planting.write(level, measured)
        found = at_each_table(partial(readings, level, count), [*usual, CAMPAIGN], jobs)
        later = [pair for table in found[: len(usual) or 1] for pair in table["later"]]
        cells = [*(cell(table["just after"]) for table in found), cell(later)]
        cells = ["-"] * (len(TABLES) - len(usual)) + cells
        lines.append(f"| `{level}` | {' | '.join(cells)} |")
    heads = [f"{mode.capitalize()}, {players}" for mode, players in (*TABLES, CAMPAIGN)]
    print(f"\n| shown / true | {' | '.join(heads)} | next {LATER_DRAWS} draws |", *lines, sep="\n")


if __name__ == "__main__":
    main()
