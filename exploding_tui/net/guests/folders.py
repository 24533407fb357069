"""Each guest's own settings and history, found by their cookie or SSH key.

A folder in which a known guest has stored anything is never deleted.
"""

import asyncio
import os
import secrets
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path

from exploding_tui.common.errors import reason
from exploding_tui.protocol.wire import TurnedAway
from exploding_tui.storage.documents import write_bytes
from exploding_tui.storage.folders import make_folder
from exploding_tui.storage.schema import peek

HISTORY_BYTES = 10 << 20
LEAST_FREE_BYTES = 2 * HISTORY_BYTES
"""The last of the disk is for the tables and the guests who are here already."""
_DAY = 86_400
_ONE_OFF = "once-"
_VISITED = "visited"
_TABLES_REMEMBERED = 200
_DATABASE = "games.db"
# The value that is left out is the place of a guest who is at the menu.
_ANYTHING_STORED = "SELECT 1 FROM games UNION ALL SELECT 1 FROM memory WHERE value != '[null,null]'"


class GuestFolders:
    def __init__(self, parent: Path) -> None:
        self._parent = parent

    def open(self, identity: str | None) -> Path:
        """None gets a folder for one visit. Raises TurnedAway."""
        folder = (
            self._of(identity) if identity else self._parent / (_ONE_OFF + secrets.token_hex(8))
        )
        try:
            make_folder(self._parent)
            if not folder.is_dir() and shutil.disk_usage(self._parent).free < LEAST_FREE_BYTES:
                raise TurnedAway("limit", "this server's disk is too full to take a new guest")
            make_folder(folder)
            os.utime(folder)
        except OSError as error:
            raise TurnedAway("limit", f"this server cannot take guests: {reason(error)}") from error
        return folder

    def exists(self, identity: str) -> bool:
        return self._of(identity).is_dir()

    def has_been_at(self, identity: str, code: str) -> bool:
        return code in _tables_visited(self._of(identity))

    def note_table(self, folder: Path, code: str) -> None:
        """The guest has been let in to this table."""
        if code not in (codes := _tables_visited(folder)):
            with suppress(OSError):
                write_bytes(
                    folder / _VISITED, "\n".join([*codes, code][-_TABLES_REMEMBERED:]).encode()
                )

    def close(self, folder: Path) -> None:
        """Once its guest's process has gone."""
        if folder.name.startswith(_ONE_OFF) or _holds_nothing(folder):
            shutil.rmtree(folder, ignore_errors=True)

    async def tidy(self) -> None:
        """Close those that a killed server left open. A recent one may be another server's."""
        for folder in list(self._parent.glob("*")):
            with suppress(OSError):
                if time.time() - folder.stat().st_mtime > _DAY:
                    self.close(folder)
            await asyncio.sleep(0)

    def _of(self, identity: str) -> Path:
        return self._parent / sha256(identity.encode()).hexdigest()[:32]


def _tables_visited(folder: Path) -> list[str]:
    try:
        return (folder / _VISITED).read_text("ascii", errors="replace").split()
    except OSError:
        return []


def _holds_nothing(folder: Path) -> bool:
    """False if there is any doubt."""
    try:
        names = {path.name for path in folder.iterdir() if path.is_dir() or path.stat().st_size}
        if names - {_VISITED} != {_DATABASE}:
            return names <= {_VISITED}
        with closing(peek(folder / _DATABASE)) as database:
            return database.execute(_ANYTHING_STORED).fetchone() is None
    except (OSError, sqlite3.Error, UnicodeDecodeError):
        return False
