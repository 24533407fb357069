"""The first attempt at a day's game, which is the only one that counts."""

from datetime import date

from exploding_tui.storage.games import Games, Summary


def attempt_on(day: date, games: Games) -> Summary | None:
    return next((game for game in games.dailies() if game.day == day.isoformat()), None)
