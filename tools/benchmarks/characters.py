"""What habits do to `easy` and `normal`: their strength, their targets and the meter.

python -m tools.benchmarks.characters
"""

from random import Random
from statistics import mean

import click

from exploding_tui.bots.arena import play_rotated
from exploding_tui.bots.roster import make_bot
from exploding_tui.engine import make_rules
from exploding_tui.engine.record import Seat
from exploding_tui.narration.cast import CAST
from exploding_tui.narration.characters import in_character
from tools.benchmarks.meter import TABLES, cell, readings
from tools.benchmarks.targeting import ANY_SEAT, ganged_up_on, thefts

WITH_HABITS = [name for name, character in CAST.items() if character.habit]


def playing(name, level):
    return in_character(make_bot(level), Seat(name, level))


def duels_won(name, level, rival, games):
    duel = make_rules("party", players=2)
    tables = ([playing(name, level), make_bot(rival)] for _ in range(games))
    return mean(play_rotated(duel, bots, "habits", game) == 0 for game, bots in enumerate(tables))


def ganging_up(names, games):
    """Among four `normal`s drawn from these: by announced thefts or successful ones, if worse."""
    tables = (
        [playing(n, "normal") for n in Random(game).sample(names, 4)] for game in range(games)
    )
    counts = zip(*(thefts(bots, str(seed)) for seed, bots in enumerate(tables)), strict=True)
    return max(mean(ganged_up_on(victims, ANY_SEAT) for victims in kind) for kind in counts)


def seated_first(level):
    return [name for name, character in CAST.items() if character.level == level]


@click.command(help=__doc__)
@click.option("--games", default=1000, help="For each figure. The meter gets a tenth as many.")
def main(games):
    print("| duels won | v `random` | v the other of `easy` and `normal` |")
    for name in WITH_HABITS:
        level = CAST[name].level
        rivals = ("random", "normal" if level == "easy" else "easy")
        shares = (duels_won(name, level, rival, games) for rival in rivals)
        print(f"| {name}, `{level}` | {' | '.join(f'{s:.1%}' for s in shares)} |", flush=True)
    normals = seated_first("normal")
    print(f"ganging up, the first four: {ganging_up(normals[:4], games):.1%}")
    print(f"ganging up, any four: {ganging_up(normals, games):.1%}")
    print(f"| meter, shown / true | {' | '.join(f'{mode}, {size}' for mode, size in TABLES)} |")
    companies = [("easy", seated_first("easy")), ("normal", normals[:3])]
    for level, names in [*companies, ("normal", ["Hugo", "Wren", "Ravi"])]:
        cells = (cell(readings(level, games // 10, each, names)["just after"]) for each in TABLES)
        print(f"| {', '.join(names)} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
