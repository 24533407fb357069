"""A hosted table's folder. It is apart from the history, so no command shows a game in play."""

import asyncio
import json
import os
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from exploding_tui.common.errors import BadInput, printable, reason
from exploding_tui.engine import Move
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import last_state
from exploding_tui.storage.documents import blaming, decoded, parse_json, read_bytes, write_bytes
from exploding_tui.storage.game_file import game_table, parse_game

T = TypeVar("T")

TABLES, CLUB = "tables", "club"
"""In the data folder, for the tables of `host` and of `serve`."""
_TABLE = "table.json"
_STOOD_IN = "*"
"""It follows a move that a bot or a clock made for a person."""


class TableFolder:
    """A failure to write is told once. Play goes on, and each later move tries again."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.on_failure: Callable[[str], None] = lambda _: None
        self._failing = False
        self._wanted = self._written = b""
        self.behind: list[HostedGame] = []
        """The games whose files lack something."""

    @property
    def last_used(self) -> float:
        with suppress(OSError):
            return max((file.stat().st_mtime for file in self._files()), default=0)
        return 0

    @property
    def holds_a_game(self) -> bool:
        return any(self.path.glob("game-*"))

    def read(self, kind: type[T]) -> T | None:
        """None if there is no such table. Raises BadInput."""
        if not (path := self.path / _TABLE).is_file() and not self.holds_a_game:
            return None
        with blaming(path):
            try:
                return msgspec.json.decode(_text_of(path), type=kind)
            except msgspec.MsgspecError as error:
                raise BadInput(f"damaged, or from a newer version: {error}") from error

    def write(self, table: object) -> None:
        self._wanted = msgspec.json.encode(table)
        self.catch_up()

    def catch_up(self) -> None:
        """The games go first, since a table that names a game is damaged without it."""
        try:
            while self.behind:
                self.behind[0].rewrite()
                del self.behind[0]
            if self._wanted != self._written:
                write_bytes(self.path / _TABLE, self._wanted)
                self._written = self._wanted
        except OSError as error:
            self.report(error)
        else:
            self._failing = False

    def has_game(self, number: int) -> bool:
        return self._game_path(number).is_file()

    def begin_game(self, number: int, record: Record) -> "HostedGame":
        game = HostedGame(self, self._game_path(number), record, time.time())
        self.behind.append(game)
        self.catch_up()
        return game

    def open_game(self, number: int) -> "HostedGame":
        """Raises BadInput."""
        path = self._game_path(number)
        with blaming(path):
            setup, *lines = _text_of(path).split("\n")
            table = parse_json(setup)
            # The last line is empty, or else is a move that was cut short and that nobody saw.
            marked = [move for line in lines[:-1] for move in line.split(",")]
            record = parse_game(table | {"moves": [m.removesuffix(_STOOD_IN) for m in marked]})
            last_state(record)
        record = replace(
            record,
            origin="chosen" if table.get("origin") == "chosen" else "random",
            bot_seed=str(table.get("bot_seed")),
            stood_in=tuple(n for n, move in enumerate(marked, 1) if move.endswith(_STOOD_IN)),
        )
        started = table.get("started")
        return HostedGame(self, path, record, started if isinstance(started, float) else None)

    def report(self, error: OSError) -> None:
        told, self._failing = self._failing, True
        if not told:
            self.on_failure(printable(f"The host cannot save the game: {reason(error)}."))

    def _files(self) -> list[Path]:
        return [*self.path.glob(_TABLE), *self.path.glob("game-*")]

    def _game_path(self, number: int) -> Path:
        return self.path / f"game-{number}.txt"


class HostedGame:
    """A line for the set-up, then one for each decision, so a save is one short append."""

    def __init__(
        self, folder: TableFolder, path: Path, record: Record, started: float | None
    ) -> None:
        self.record = record
        self.started = started
        self._folder = folder
        self._path = path
        stood_in = {number - 1 for number in record.stood_in}
        self._lines = [_line([m], [0] * (at in stood_in)) for at, m in enumerate(record.moves)]
        self._is_whole = False
        """Whether the file is known to hold every line, and nothing after them."""

    async def save(self, moves: Sequence[Move], stood_in: Collection[int]) -> None:
        """It returns once they are on the disk. `stood_in` are indexes into `moves`."""
        self._lines.append(line := _line(moves, stood_in))
        try:
            if self._is_whole:
                # Other tables play on while the disk works.
                await asyncio.shield(asyncio.to_thread(_sync_and_close, self._append(line)))
        except OSError as error:
            self._is_whole = False
            self._folder.report(error)
        if not self._is_whole and self not in self._folder.behind:
            self._folder.behind.append(self)
        self._folder.catch_up()

    def rewrite(self) -> None:
        record = self.record
        setup = game_table(record.up_to(0))
        setup |= {"origin": record.origin, "bot_seed": record.bot_seed, "started": self.started}
        write_bytes(self._path, "".join([f"{json.dumps(setup)}\n", *self._lines]).encode())
        self._is_whole = True

    def _append(self, line: str) -> int:
        file = os.open(self._path, os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))
        try:
            if os.write(file, line.encode()) != len(line):
                raise OSError("no space left on device")
        except OSError:
            os.close(file)
            raise
        return file


def table_folders(parent: Path) -> list[TableFolder]:
    """The one used last comes first."""
    folders = map(TableFolder, parent.glob("*/"))
    return sorted(folders, key=lambda folder: folder.last_used, reverse=True)


def _line(moves: Sequence[Move], stood_in: Collection[int]) -> str:
    return ",".join(f"{move}{_STOOD_IN * (at in stood_in)}" for at, move in enumerate(moves)) + "\n"


def _sync_and_close(file: int) -> None:
    try:
        os.fsync(file)
    finally:
        os.close(file)


def _text_of(path: Path) -> str:
    """After a power cut, a file can hold zeros where its last write should be."""
    return decoded(read_bytes(path).partition(b"\0")[0])
