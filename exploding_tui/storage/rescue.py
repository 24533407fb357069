"""Replacing a damaged database with a new one that holds every row that can still be read.

Rows live in leaf pages, which SQLite finds through the header, the schema and the pages above
them. Any of those may be the damage, so each leaf is shown to SQLite as a table of its own.
"""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from exploding_tui.storage.folders import sync_folder
from exploding_tui.storage.schema import connect, migrate, peek

_PARTS = ("-wal", "-shm", "-journal", "")
_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError)
# These three are from https://sqlite.org/fileformat.html
_TABLE_LEAF = 0x0D
_PAGE_SIZE = slice(16, 18)
_PAGE_COUNT = slice(28, 32)


class Rescue(NamedTuple):
    games: int
    aside: Path
    """Where the damaged file is now."""


def replace_damaged(path: Path, inode: int) -> Rescue | None:
    """None if another copy has already replaced the file."""
    with TemporaryDirectory(prefix=".rescue-", dir=path.parent) as folder:
        scratch, new = Path(folder, "scratch"), Path(folder, "new")
        _copy_with_its_log(path, scratch)
        with closing(connect(new)) as connection:
            migrate(connection)
            games = _refill(connection, scratch)
        shutil.copymode(path, new)
        if path.stat().st_ino != inode:
            return None
        aside = f"{path}.damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        for part in _PARTS:
            with suppress(FileNotFoundError):
                Path(f"{path}{part}").rename(aside + part)
        new.replace(path)
    sync_folder(path.parent)
    return Rescue(games, Path(aside))


def _copy_with_its_log(path: Path, copy: Path) -> None:
    for part in _PARTS:
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}{part}", f"{copy}{part}")
    with suppress(*_UNREADABLE), closing(connect(copy)) as connection:
        connection.execute("PRAGMA user_version")  # reads the log, and closing folds it in


def _refill(connection: sqlite3.Connection, scratch: Path) -> int:
    columns = [column[1] for column in connection.execute("PRAGMA table_info(games)")]
    rows = list(_rows(scratch, columns))
    # A freed page may hold an earlier state of a game, so the latest goes first.
    updated = columns.index("updated")
    games = [(rowid, *row[1:]) for rowid, *row in rows if row[0] is None]
    games.sort(key=lambda game: -game[updated] if isinstance(game[updated], int | float) else 0)
    pairs = [row[:2] for _, *row in rows if row[0] is not None and row[2] is None]
    with connection:
        connection.execute("BEGIN")
        connection.executemany("INSERT OR IGNORE INTO memory VALUES (?, ?)", pairs)
        marks = ", ".join("?" for _ in columns)
        connection.executemany(f"INSERT OR IGNORE INTO games VALUES ({marks})", games)
    return int(connection.execute("SELECT count(*) FROM games").fetchone()[0])


def _rows(scratch: Path, columns: list[str]) -> Iterator[tuple[Any, ...]]:
    """Every row of every table, after its rowid, and padded with None to fit the columns."""
    data = scratch.read_bytes()
    size = int.from_bytes(data[_PAGE_SIZE])
    size = size if size >= 512 and size.bit_count() == 1 else 4096
    # Page 1 describes one table, whose root is page 2. Long rows go on in their old pages.
    frame = scratch.with_name("frame")
    with closing(connect(frame)) as connection:
        connection.execute(f"PRAGMA page_size = {size}")
        connection.execute(f"CREATE TABLE leaf ({', '.join(columns)})")
    head = bytearray(frame.read_bytes())
    head[_PAGE_COUNT] = bytes(4)  # so that the file's length decides
    frame.write_bytes(head + data[len(head) :])
    for start in range(size, len(data), size):
        if data[start] == _TABLE_LEAF:
            with frame.open("r+b") as file:
                file.seek(size)
                file.write(data[start : start + size].ljust(size, b"\0"))
            yield from _leaf_rows(frame, size)


def _leaf_rows(frame: Path, page_size: int) -> Iterator[tuple[Any, ...]]:
    with closing(peek(frame)) as connection:
        for place in range(page_size // 4):  # one at a time, so that a bad row costs only itself
            try:
                sql = "SELECT rowid, * FROM leaf LIMIT 1 OFFSET ?"
                row = connection.execute(sql, (place,)).fetchone()
            except _UNREADABLE:
                continue
            if row is None:
                return
            yield row
