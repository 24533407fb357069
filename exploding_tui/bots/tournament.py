"""A round robin of duels."""

from collections import Counter
from itertools import combinations
from statistics import mean
from typing import NamedTuple

from msgspec import Struct

from exploding_tui.analysis.ratings import ratings_from
from exploding_tui.bots.roster import DEFAULT_LEVEL, RATINGS
from exploding_tui.bots.simulation import Contest
from exploding_tui.engine import Rules

Results = Counter[tuple[int, int]]
"""By the index of the winner and of the loser."""


class Placing(NamedTuple):
    player: str
    rating: int
    interval: tuple[int, int]
    games: int
    wins: int
    beat: dict[str, int]


class Tournament(Struct, frozen=True):
    rules: Rules
    bots: tuple[str, ...]
    seed: str

    @property
    def pairs(self) -> list[tuple[int, int]]:
        return list(combinations(range(len(self.bots)), 2))

    def play(self, games: range) -> Results:
        """The pairs take turns, so one that is stopped early is still fair."""
        results, pairs = Results(), self.pairs
        for game in games:
            round_number, at = divmod(game, len(pairs))
            names = tuple(self.bots[index] for index in pairs[at])
            duel = Contest(self.rules, names, f"{self.seed}/{'/'.join(names)}")
            (winner,) = duel.play(range(round_number, round_number + 1))
            assert winner is not None
            results[pairs[at][winner], pairs[at][1 - winner]] += 1
        return results

    def placings(self, results: Results) -> list[Placing]:
        """The best first. The ladder's bots in the field set the scale."""
        everyone = range(len(self.bots))
        wins = [[results[a, b] for b in everyone] for a in everyone]
        rated = dict(zip(self.bots, ratings_from(wins), strict=True))
        gaps = [RATINGS[bot] - each.rating for bot, each in rated.items() if bot in RATINGS]
        shift = mean(gaps) if gaps else RATINGS[DEFAULT_LEVEL]
        placings = []
        for a, (bot, (rating, margin)) in enumerate(rated.items()):
            low, middle, high = (round(rating + shift + way * margin) for way in (-1, 0, 1))
            games = sum(wins[a][b] + wins[b][a] for b in everyone)
            beat = {self.bots[b]: wins[a][b] for b in everyone if b != a}
            placings.append(Placing(bot, middle, (low, high), games, sum(wins[a]), beat))
        return sorted(placings, key=lambda placing: -placing.rating)
