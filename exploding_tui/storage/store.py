"""Everything that one user keeps."""

from collections.abc import Callable
from datetime import UTC, date, datetime, tzinfo
from typing import Self

from exploding_tui.storage.custom_games import CustomGames
from exploding_tui.storage.database import UNNOTICED_WAIT, Database
from exploding_tui.storage.folders import Folders
from exploding_tui.storage.games import Games
from exploding_tui.storage.key_values import KeyValues
from exploding_tui.storage.keys import KeymapCheck
from exploding_tui.storage.owner import owner_at_start, renamed_owner
from exploding_tui.storage.settings import SettingsFile


class Store:
    def __init__(
        self, folders: Folders, check_keys: KeymapCheck = dict, wait: float = UNNOTICED_WAIT
    ) -> None:
        """`wait` is how many seconds a save waits for a lock before it is left for later."""
        self.on_notice: Callable[[], None] | None = None
        """Called when there is something new for `take_notices`."""
        self.notices: list[str] = []
        """Everything that the user should know about this run, whether or not it was taken."""
        self._taken = 0
        self.time_zone: tzinfo | None = None
        """None is this machine's. A guest has their own."""
        self.folders = folders
        self.database = Database(folders, self.announce, wait)
        self.games = Games(self.database)
        self.key_values = KeyValues(self.database)
        self.custom_games = CustomGames(folders)
        self.tables = folders.data / "tables"
        """Where the tables that this user hosts are kept."""
        self.settings = SettingsFile(folders.settings / "settings.toml", check_keys, folders.shown)
        self.notices += self.settings.problems
        self.owner = owner_at_start(self.key_values, self.settings.values.name)
        self.settings.on_rename = self._rename_owner

    def now(self) -> datetime:
        return datetime.now(UTC).astimezone(self.time_zone)

    def today(self) -> date:
        return self.now().date()

    def take_notices(self) -> list[str]:
        """What the user has not yet been told."""
        fresh, self._taken = self.notices[self._taken :], len(self.notices)
        return fresh

    def _rename_owner(self, name: str) -> None:
        self.owner = renamed_owner(self.key_values, name)

    def announce(self, notice: str) -> None:
        self.notices.append(notice)
        if self.on_notice:
            self.on_notice()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.database.close()
