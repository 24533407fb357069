"""A player's place on the bots' ladder, and their record against each rival."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from exploding_tui.bots.roster import DEFAULT_LEVEL, RATINGS
from exploding_tui.engine.modes import TABLE_SIZES
from exploding_tui.narration.characters import character_at
from exploding_tui.play.history import counts
from exploding_tui.storage.statistics import Tally
from exploding_tui.storage.store import Store
from exploding_tui.storage.summaries import Summary

_GAMES_RATED = 200
_FIRST_STEP, _LEAST_STEP = 240, 40
_GAP_AT_A_TABLE = 0.2
"""With more than two seats, luck and the others hide all but this share of a gap in rating."""


class Rating(NamedTuple):
    points: int
    games: int

    @property
    def even_match(self) -> str:
        """The level that they would beat in about half of their duels."""
        return min(RATINGS, key=lambda level: abs(RATINGS[level] - self.points))


def rating(store: Store) -> Rating:
    """From the latest games of Party and Mayhem in which every rival was on the ladder."""
    points, games = float(RATINGS[DEFAULT_LEVEL]), 0
    for game in _own(reversed(store.games.latest_finished(_GAMES_RATED))):
        levels = [seat.bot or "" for seat in game.seats if not seat.you]
        if game.label in TABLE_SIZES and all(level in RATINGS for level in levels):
            share = 1 if len(levels) == 1 else _GAP_AT_A_TABLE
            odds_against = sum(10 ** (share * (RATINGS[each] - points) / 400) for each in levels)
            step = max(_LEAST_STEP, _FIRST_STEP / (1 + games / 4))
            points += step * ((game.result == "won") - 1 / (1 + odds_against))
            games += 1
    return Rating(round(points), games)


def rating_in_words(rated: Rating) -> str:
    return f"Your rating is {rated.points}, so {rated.even_match} is an even match."


def records(store: Store) -> dict[str, Tally]:
    """By character, of the games in which you have met them."""
    tallies: defaultdict[str, Tally] = defaultdict(Tally)
    for game in _own(reversed(store.games.all())):
        for character in filter(None, map(character_at, game.seats)):
            tallies[character.name].add(game.result == "won")
    return dict(tallies)


def record_in_words(tally: Tally | None) -> str:
    return f"You have won {tally.wins} of {tally.games}." if tally else "You have not met."


def _own(games: Iterable[Summary]) -> Iterator[Summary]:
    return (game for game in games if counts(game) and game.result in ("won", "lost"))
