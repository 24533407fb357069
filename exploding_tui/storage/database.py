"""The SQLite file, and staying playable when it fails."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from exploding_tui.common.errors import BadInput, counted, printable, reason
from exploding_tui.storage.folders import PRIVATE_FILE, Folders, make_folder
from exploding_tui.storage.schema import Damaged, TooNew, connect, error_code, migrate, peek

UNNOTICED_WAIT = 0.03
"""Seconds to wait for another copy's lock while someone watches the screen."""
_OPENING_WAIT = 1.0
_LAST_WAIT = 10.0

_QUOTA_IS_USED = (
    "Your history is full, so nothing new is saved. Delete games in History to make room"
)
_NO_PAGE_LIMIT = 2**30 - 1

_FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError, TooNew, Damaged)
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_STATEMENT_FAULTS = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)

T = TypeVar("T")
Rows = list[Any]
Change = Callable[[sqlite3.Connection], object]
"""Statements that are committed together. It may raise BadInput to refuse."""


class Database:
    """A change that cannot be stored waits in a backlog, which every later use tries again."""

    def __init__(self, folders: Folders, tell: Callable[[str], None], wait: float) -> None:
        self.path = folders.data / "games.db"
        self.saving = True
        self.too_new = False
        self._full = False
        self._folders = folders
        self._name = folders.shown(self.path) if folders.quota is None else "your history"
        self._tell = tell
        self._usual_wait = wait
        self._backlog: dict[str, Change] = {}
        self._file: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._wait = wait
        self._stand_in: sqlite3.Connection | None = None
        self._catch_up(_OPENING_WAIT)

    def read(self, sql: str, parameters: Sequence[object] | Mapping[str, object] = ()) -> Rows:
        """The rows as they will be once the backlog is stored."""
        if not self.saving:
            self._catch_up(wait=0)
        if self.saving:
            wait = 0 if self._stand_in else self._usual_wait  # one wait for one lock
            with suppress(*_FAILURES):
                return self._use(lambda file: file.execute(sql, parameters).fetchall(), wait)
        try:
            return self._in_memory().execute(sql, parameters).fetchall()
        except _FAILURES as error:
            self._tell(printable(f"Cannot read {self._name}: {reason(error)}"))
            return []

    def write(self, subject: str, change: Change) -> None:
        """Commit the change now or later. It replaces a waiting change of the same subject."""
        self._backlog[subject] = change
        self._catch_up(self._usual_wait if self.saving else 0, asked=subject)

    def write_or_give_up(self, change: Change) -> bool:
        try:
            self._commit(change, _LAST_WAIT)
        except _FAILURES as error:
            self._fell_behind(error)
            return False
        return True

    def remove(self, subject: str, change: Change) -> bool:
        """Commit a deletion now or never, and drop the subject's waiting change.

        It is tried even when there is no room for anything else, since it makes some.
        """
        if not (self.saving or self._full):
            return False
        try:
            self._commit(change, _LAST_WAIT, within_quota=False)
        except _FAILURES as error:
            self._fell_behind(error)
            return False
        self._backlog.pop(subject, None)
        if self._full:
            with suppress(*_FAILURES):  # new games go at the end, and not into the gaps
                self._use(lambda file: file.execute("VACUUM"), self._usual_wait)
            self._catch_up(self._usual_wait)
        return True

    def close(self) -> None:
        if self._backlog:
            self._catch_up(_LAST_WAIT)
        self._backlog.clear()
        self._drop_stand_in()
        self._disconnect()

    def _catch_up(self, wait: float, asked: str | None = None) -> None:
        try:
            if not self._backlog:
                self._use(lambda _: None, wait)
            self._store_backlog(wait, asked)
        except _FAILURES as error:
            self._fell_behind(error)
        if not self.saving and self._file and not self._backlog:
            self.saving, self._full = True, False
            self._tell(printable(f"Saving to {self._name} again"))

    def _store_backlog(self, wait: float, asked: str | None) -> None:
        for subject, change in list(self._backlog.items()):
            try:
                self._commit(change, wait)
            except BadInput as refusal:
                if subject == asked:
                    del self._backlog[subject]
                    raise
                self._tell(f"The last moves were not saved, as {refusal}")
            except sqlite3.Error as error:
                if error_code(error) not in _STATEMENT_FAULTS:
                    raise
                self._fell_behind(error)  # other subjects need not wait for this one
                continue
            del self._backlog[subject]

    def _fell_behind(self, error: Exception) -> None:
        self.too_new = isinstance(error, TooNew)
        was_full, self._full = self._full, error_code(error) == sqlite3.SQLITE_FULL
        if self._full and self._has_used_its_quota():
            if not was_full:
                self._tell(_QUOTA_IS_USED)
        elif self.saving:
            self._tell(printable(f"Not saving to {self._name}: {reason(error) or 'it is damaged'}"))
        self.saving = False

    def _has_used_its_quota(self) -> bool:
        """SQLite says the same of a full disk, which a guest with a small history cannot mend."""
        quota = self._folders.quota
        return quota is not None and self.path.is_file() and self.path.stat().st_size > quota / 2

    def _commit(self, change: Change, wait: float, within_quota: bool = True) -> None:
        def transaction(file: sqlite3.Connection) -> None:
            if (quota := self._folders.quota) is not None:
                pages = max(1, quota // file.execute("PRAGMA page_size").fetchone()[0])
                file.execute(f"PRAGMA max_page_count = {pages if within_quota else _NO_PAGE_LIMIT}")
            with file:
                file.execute("BEGIN IMMEDIATE")
                change(file)

        self._use(transaction, wait)

    def _use(self, work: Callable[[sqlite3.Connection], T], wait: float) -> T:
        try:
            result = work(self._connected(wait))
        except (sqlite3.Error, Damaged) as error:
            if not isinstance(error, Damaged) and error_code(error) not in _DAMAGE:
                raise
            self._rescue()
            result = work(self._connected(wait))
        self._drop_stand_in()
        return result

    def _connected(self, wait: float) -> sqlite3.Connection:
        if self._file is None or _inode(self.path) != self._inode:  # replaced, or deleted
            self._disconnect()
            make_folder(self.path.parent)
            with suppress(FileExistsError):  # SQLite would let everyone read it
                self.path.touch(PRIVATE_FILE, exist_ok=False)
            file = connect(self.path, wait)
            self._inode, self._wait = _inode(self.path), wait
            self._file = _prepared(file)
        if wait != self._wait:
            self._file.execute(f"PRAGMA busy_timeout = {round(wait * 1000)}")
            self._wait = wait
        return self._file

    def _rescue(self) -> None:
        from exploding_tui.storage.rescue import replace_damaged

        self._disconnect()
        if self._inode is not None and (rescue := replace_damaged(self.path, self._inode)):
            games, aside = counted(rescue.games, "game"), self._folders.shown(rescue.aside)
            self._tell(
                f"The saved games were damaged: {games} rescued, "
                f"and the file is set aside as {aside}"
            )

    def _in_memory(self) -> sqlite3.Connection:
        """What can be seen of the file without a lock, with the backlog applied."""
        self._stand_in = self._stand_in or _copy_in_memory(self.path)
        for change in self._backlog.values():
            with suppress(BadInput, sqlite3.Error):  # an earlier read may have applied it
                change(self._stand_in)
        return self._stand_in

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = None

    def _disconnect(self) -> None:
        if self._file:
            self._file.close()
        self._file = None


def _inode(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except FileNotFoundError:
        return None


def _prepared(file: sqlite3.Connection) -> sqlite3.Connection:
    try:
        migrate(file)
        # WAL needs shared memory, which a network file system lacks. A file in that mode
        # stays in it while it is read-only or open elsewhere.
        with suppress(sqlite3.OperationalError):
            file.execute("PRAGMA journal_mode = TRUNCATE")
        # With this journal, anything less lets a power cut undo a save or damage the file.
        file.execute("PRAGMA synchronous = FULL")
    except _FAILURES:
        file.close()
        raise
    return file


def _copy_in_memory(path: Path) -> sqlite3.Connection:
    memory = connect(":memory:")
    try:
        with closing(peek(path)) as file:
            file.backup(memory)
        migrate(memory)
    except _FAILURES:
        memory.close()
        memory = connect(":memory:")
        migrate(memory)
    return memory
