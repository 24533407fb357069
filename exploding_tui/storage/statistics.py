"""Games, wins and streaks, from the games that count."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date, timedelta

from msgspec import Struct

from exploding_tui.storage.summaries import Summary


class Tally(Struct):
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0

    def add(self, won: bool) -> None:
        self.games += 1
        self.wins += won
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)


class Statistics(Struct, frozen=True):
    overall: Tally
    modes: dict[str, Tally]
    rivals: dict[str, Tally]
    """By a bot's level, or a person's name."""
    solo: Tally
    solo_rules: Counter[str]
    """How many solo games were played by each set of rules."""
    daily: Tally
    recent: list[bool]


def statistics(games: Sequence[Summary], today: date) -> Statistics:
    counted = sorted((game for game in games if game.counts), key=lambda game: game.updated)
    overall, solo, solo_rules = Tally(), Tally(), Counter[str]()
    modes: defaultdict[str, Tally] = defaultdict(Tally)
    rivals: defaultdict[str, Tally] = defaultdict(Tally)
    results = [game.result == "won" for game in counted]
    for game, won in zip(counted, results, strict=True):
        overall.add(won)
        modes[game.label].add(won)
        for rival in dict.fromkeys(seat.bot or seat.name for seat in game.seats if not seat.you):
            rivals[rival].add(won)
        if game.solo_rules:
            solo.add(won)
            solo_rules[game.solo_rules] += 1
    daily = daily_tally(counted, today)
    return Statistics(overall, dict(modes), dict(rivals), solo, solo_rules, daily, results[-30:])


def daily_tally(games: Sequence[Summary], today: date) -> Tally:
    """The streak is of days won in a row. It survives until a day has passed unplayed."""
    won = {game.day: game.result == "won" for game in games if game.counts and game.day}
    tally = Tally()
    for day in sorted(won):
        if _day_before(day) not in won:
            tally.streak = 0
        tally.add(won[day])
    if not {today.isoformat(), _day_before(today.isoformat())} & won.keys():
        tally.streak = 0
    return tally


def _day_before(day: str) -> str | None:
    try:
        return (date.fromisoformat(day) - timedelta(days=1)).isoformat()
    except (ValueError, OverflowError):
        return None
