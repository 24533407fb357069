"""How often `easy` and `normal` gang up: four or more thefts, 70% of them against one seat.

python -m tools.benchmarks.targeting
"""

from collections import Counter
from statistics import mean

from exploding_tui.bots.arena import steps
from exploding_tui.bots.roster import make_bot
from exploding_tui.engine import make_rules, new_game
from exploding_tui.engine.events import Played, Took
from exploding_tui.engine.moves import DRAW, PASS, pick_of

GAMES = 1000
ANY_SEAT = (1, 2, 3, 4)


class Passive:
    """A newcomer, who plays no card at all."""

    def choose(self, view, events, rng):
        return next((move for move in (DRAW, PASS) if move in view.legal), view.legal[-1])


def thefts(bots, seed):
    """How many were announced against each seat, and how many succeeded."""
    game = steps(new_game(make_rules("party"), seed), bots, seed)
    events = [event for _, happened in game for event in happened]
    plays = [event.move for event in events if isinstance(event, Played)]
    return (
        Counter(play.target for play in plays if pick_of(play)),
        Counter(event.target for event in events if isinstance(event, Took)),
    )


def ganged_up_on(victims, seats):
    return victims.total() >= 4 and any(victims[seat] >= 0.7 * victims.total() for seat in seats)


def shares(level, games, passive=False):
    """By announced thefts and by successful ones. With a passive seat, only it counts as victim."""
    first = Passive if passive else lambda: make_bot(level)
    tables = ([first(), *(make_bot(level) for _ in range(3))] for _ in range(games))
    counts = zip(*(thefts(bots, str(seed)) for seed, bots in enumerate(tables)), strict=True)
    seats = (1,) if passive else ANY_SEAT
    return [mean(ganged_up_on(victims, seats) for victims in kind) for kind in counts]


def main():
    for level in ("easy", "normal"):
        for passive, table in ((False, "four"), (True, "a passive seat among three")):
            announced, successful = shares(level, GAMES, passive)
            print(f"{table} {level}: {announced:.1%} announced, {successful:.1%} successful")


if __name__ == "__main__":
    main()
