"""The SQLite file: its schema, and staying playable when it fails."""

import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from exploding_tui.common.errors import printable, reason

MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY,
            token TEXT NOT NULL UNIQUE,
            started REAL NOT NULL,
            updated REAL NOT NULL,
            label TEXT NOT NULL,
            origin TEXT NOT NULL,
            day TEXT,
            seats TEXT NOT NULL,
            solo_rules TEXT,
            over INTEGER NOT NULL,
            winner INTEGER,
            move_count INTEGER NOT NULL,
            digest TEXT NOT NULL,
            bot_seed TEXT NOT NULL,
            setup TEXT NOT NULL,
            moves TEXT NOT NULL
        )""",
        "CREATE INDEX unfinished ON games (updated) WHERE NOT over",
        "CREATE INDEX daily ON games (day) WHERE day IS NOT NULL",
        "CREATE TABLE memory (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
]
"""Step N brings the schema to version N. Add to the end; never edit a released step."""

_WAIT_SECONDS = 5.0
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

Rows = list[Any]


class _TooNew(Exception):
    pass


class Database:
    """No failure gets past `run`. Each kind is reported once, through `take_notices`."""

    def __init__(self, path: Path, on_notice: Callable[[str], None]) -> None:
        self.path = path
        self._on_notice = on_notice
        self.saving = True
        self.too_new = False
        self._inode = 0
        self._connection = self._open()

    def run(self, sql: str, parameters: Sequence[object] = ()) -> Rows | None:
        """One statement, committed when it returns. None if it failed."""
        try:
            try:
                return self._connection.execute(sql, parameters).fetchall()
            except sqlite3.Error as error:
                if not _is_damage(error):
                    raise
                self._set_aside(self._connection)
                self._connection = self._open()
                return self._connection.execute(sql, parameters).fetchall()
        except (sqlite3.Error, OSError) as error:
            self._not_saving(reason(error))
            with suppress(sqlite3.Error):  # a lock that has not gone must not stall every move
                self._connection.execute("PRAGMA busy_timeout = 50")
            return None

    def close(self) -> None:
        self._connection.close()

    def _open(self) -> sqlite3.Connection:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            return self._prepared() or self._prepared() or self._stand_in()
        except _TooNew:
            self.too_new = True
            self._not_saving("the saved games are from a newer version, so upgrade exploding-tui")
        except (sqlite3.Error, OSError) as error:
            self._not_saving(reason(error))
        return self._stand_in()

    def _prepared(self) -> sqlite3.Connection | None:
        """None if the file was damaged, and has now been set aside."""
        connection = _connect(self.path)
        try:
            self._inode = self.path.stat().st_ino
            if _version(connection) < len(MIGRATIONS):
                _use_wal(connection)
                _migrate(connection)
            connection.execute("PRAGMA synchronous = NORMAL")
        except (sqlite3.Error, OSError, _TooNew) as error:
            with closing(connection):
                if not _is_damage(error):
                    raise
                self._set_aside(connection)
            return None
        return connection

    def _stand_in(self) -> sqlite3.Connection:
        """A database in memory, holding what can still be read of the real one."""
        memory = _connect(":memory:")
        address = f"{self.path.absolute().as_uri()}?immutable=1&mode=ro"
        with suppress(sqlite3.Error, _TooNew), closing(sqlite3.connect(address, uri=True)) as disk:
            if _version(disk) and not self.too_new:
                disk.backup(memory)
        _migrate(memory)
        return memory

    def _set_aside(self, connection: sqlite3.Connection) -> None:
        # Closing would fold the log into the damaged file, so it moves first where that is allowed.
        if os.name == "nt":
            connection.close()
        aside = f"{self.path}.damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        with suppress(FileNotFoundError):
            if self.path.stat().st_ino == self._inode:  # or another copy has already replaced it
                for suffix in ("-wal", "-shm", ""):
                    with suppress(FileNotFoundError):
                        Path(f"{self.path}{suffix}").rename(aside + suffix)
                self._note(f"The saved games were damaged, and are set aside as {aside}")
        connection.close()

    def _note(self, notice: str) -> None:
        self._on_notice(notice)

    def _not_saving(self, why: str) -> None:
        if self.saving:
            self._note(printable(f"Not saving to {self.path}: {why}"))
        self.saving = False


def _connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise _TooNew
    return version


def _use_wal(connection: sqlite3.Connection) -> None:
    # SQLite does not wait for this lock itself, and two copies may both be making the file.
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
        else:
            return


def _migrate(connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for step in MIGRATIONS[max(0, _version(connection)) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    """Unreadable pages, or a schema that is not ours."""
    foreign = any(words in str(error) for words in ("no such", "no column", "already exists"))
    return _code(error) in _DAMAGE and (foreign or _code(error) != sqlite3.SQLITE_ERROR)
