"""Whether accuracy follows skill, and not the length of a game: python -m tools.benchmarks.accuracy

Each level plays against `normal` bots, and is reviewed as if it were a person.
"""

from statistics import correlation, mean, stdev

import click

from exploding_tui.bots.arena import rotated_game
from exploding_tui.bots.roster import make_bot
from exploding_tui.coach.reviews import judge_game
from exploding_tui.engine import make_rules
from exploding_tui.engine.record import Record, Seat
from exploding_tui.engine.replay import Playback

LEVELS = ("random", "normal", "hard")


def played(level, rules, seed, number):
    """The game, and the seat of the one who is reviewed."""
    bots = [make_bot(level), *(make_bot("normal") for _ in range(rules.players - 1))]
    game = rotated_game(rules, bots, f"{seed}/{level}", number)
    names = iter(("Otto", "Juno", "Wren"))
    seats = tuple(Seat(next(names), "normal") if bot else Seat("You") for bot in game.seating)
    record = Record(rules=rules, seed=game.seed, seats=seats, label=rules.mode, moves=game.moves)
    return record, game.seating.index(0) + 1


def cell(level, rules, games, seed):
    pairs = (played(level, rules, seed, number) for number in range(games))
    reviews = [judge_game(record, seat, Playback(record)) for record, seat in pairs]
    scores, lengths = zip(*((r.accuracy, len(r.decisions)) for r in reviews), strict=True)
    return f"{mean(scores):.0f} ± {stdev(scores):.0f}, r = {correlation(scores, lengths):+.2f}"


@click.command(help=__doc__)
@click.option("--games", default=200, help="For each cell.")
@click.option("--seed", default="fresh")
def main(games, seed):
    print(f"| table | {' | '.join(f'`{level}`' for level in LEVELS)} |\n|---|---|---|---|")
    for mode, players in (("party", 2), ("party", 4), ("mayhem", 4)):
        rules = make_rules(mode, players=players)
        cells = " | ".join(cell(level, rules, games, seed) for level in LEVELS)
        print(f"| {mode.capitalize()} for {players} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
