"""The database's tables, and connecting to a file that has them."""

import sqlite3
from contextlib import closing
from pathlib import Path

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


class TooNew(Exception):
    pass


class Damaged(Exception):
    pass


def connect(address: Path | str, wait: float = 0, uri: bool = False) -> sqlite3.Connection:
    connection = sqlite3.connect(address, timeout=wait, isolation_level=None, uri=uri)
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def peek(path: Path) -> sqlite3.Connection:
    """A connection that takes no lock and writes nothing."""
    return connect(f"{path.absolute().as_uri()}?immutable=1&mode=ro", uri=True)


def error_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def checked_version(connection: sqlite3.Connection) -> int:
    """Raises Damaged unless our tables are as that version made them. Additions are welcome."""
    try:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise TooNew("the saved games are from a newer version, so upgrade exploding-tui")
        found = _columns(connection)
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the broken schema
        raise Damaged from error
    except sqlite3.Error as error:
        if error_code(error) == sqlite3.SQLITE_ERROR:  # "unsupported file format"
            raise Damaged from error
        raise
    with closing(connect(":memory:")) as model:
        _apply(model, MIGRATIONS[:version])
        if version < 0 or not _columns(model) <= found or (found and not version):
            raise Damaged
    return version


def migrate(connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("BEGIN")  # so that the version and the tables are of one moment
        if checked_version(connection) == len(MIGRATIONS):
            return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        _apply(connection, MIGRATIONS[checked_version(connection) :])
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _apply(connection: sqlite3.Connection, steps: list[tuple[str, ...]]) -> None:
    for step in steps:
        for statement in step:
            connection.execute(statement)


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str, str, int]]:
    return {
        (table, name, kind.upper(), key)
        for table in ("games", "memory")
        for _, name, kind, _, _, key in connection.execute(f"PRAGMA table_info({table})")
    }
