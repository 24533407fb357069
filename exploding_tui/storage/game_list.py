"""Every stored game, for a list that shows only a few at a time."""

from functools import cache

from exploding_tui.storage.games import Games, Summary


class GameList:
    """Newest first. A game is read when it is first asked for."""

    def __init__(self, games: Games) -> None:
        self._ids = games.ids()
        self._summary = cache(games.summary)

    def __len__(self) -> int:
        return len(self._ids)

    def __getitem__(self, index: int) -> Summary:
        return self._summary(self._ids[index])
