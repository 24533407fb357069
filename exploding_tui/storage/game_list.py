"""Every stored game, for a list that shows only a few at a time."""

from collections.abc import Callable

from exploding_tui.storage.games import Games
from exploding_tui.storage.summaries import Summary


class GameList:
    """Newest first. A game is read when it is first asked for."""

    def __init__(self, games: Games) -> None:
        self._games = games
        self._every_id = games.ids()
        self._ids = list(self._every_id)
        self._read: dict[int, Summary] = {}
        self._wanted: Callable[[Summary], bool] | None = None

    @property
    def total(self) -> int:
        """With the games that a filter leaves out."""
        return len(self._every_id)

    def __len__(self) -> int:
        return len(self._ids)

    def __getitem__(self, index: int) -> Summary:
        return self._summary(self._ids[index])

    def filter(self, wanted: Callable[[Summary], bool]) -> None:
        """It replaces any earlier filter."""
        self._wanted = wanted
        if len(self._read) < self.total:
            self._read |= {game.id: game for game in self._games.all()}
        self._ids = [number for number in self._every_id if wanted(self._summary(number))]

    def delete(self, game: Summary) -> None:
        self._games.delete(game)
        self._every_id.remove(game.id)
        self._ids.remove(game.id)
        if (ids := self._games.ids()) != self._every_id:
            # A game that was waiting for room has been stored, perhaps under another ID.
            self._every_id, self._ids, self._read = ids, list(ids), {}
            if self._wanted:
                self.filter(self._wanted)

    def _summary(self, game_id: int) -> Summary:
        if game_id not in self._read:
            self._read[game_id] = self._games.summary(game_id)
        return self._read[game_id]
