"""A hosted table's folder. It is apart from the history, so no command shows a game in play."""

import json
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from exploding_tui.common.errors import BadInput, printable, reason
from exploding_tui.engine import Move, State
from exploding_tui.engine.record import Record
from exploding_tui.storage.documents import blaming, parse_json, read_text, write_bytes
from exploding_tui.storage.game_file import game_table, parse_game

T = TypeVar("T")
TABLES, CLUB = "tables", "club"
"""In the data folder, for the tables of `host` and of `serve`."""
DAYS_KEPT = 30
_TABLE = "table.json"


class TableFolder:
    """A failure to write is told once. Play goes on, and the next write makes up for it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.on_failure: Callable[[str], None] = lambda _: None
        self._failing = False
        self._written = b""

    def read(self, kind: type[T]) -> T | None:
        """None if there is no such table."""
        if not (path := self.path / _TABLE).is_file():
            return None
        with blaming(path):
            try:
                return msgspec.json.decode(read_text(path), type=kind)
            except msgspec.MsgspecError as error:
                raise BadInput(f"damaged, or from a newer version: {error}") from error

    def write(self, table: object) -> None:
        data = msgspec.json.encode(table)
        if data != self._written and self.attempt(lambda: write_bytes(self.path / _TABLE, data)):
            self._written = data

    def begin_game(self, number: int, record: Record) -> "HostedGame":
        game = HostedGame(self, self._game_path(number), record)
        game.rewrite(record.moves)
        return game

    def open_game(self, number: int) -> "HostedGame":
        path = self._game_path(number)
        with blaming(path):
            setup, *lines = read_text(path).split("\n")
            table = parse_json(setup)
            # The last line is empty, or else is a move that was cut short and that nobody saw.
            moves = [move for line in lines[:-1] for move in line.split(",")]
            record = parse_game(table | {"moves": moves})
        origin = "chosen" if table.get("origin") == "chosen" else "random"
        record = replace(record, origin=origin, bot_seed=str(table.get("bot_seed")))
        return HostedGame(self, path, record)

    def forget_game(self, number: int) -> None:
        with suppress(OSError):
            self._game_path(number).unlink()

    def attempt(self, write: Callable[[], object]) -> bool:
        try:
            write()
        except OSError as error:
            told, self._failing = self._failing, True
            if not told:
                self.on_failure(printable(f"The host cannot save the game: {reason(error)}."))
            return False
        self._failing = False
        return True

    def _game_path(self, number: int) -> Path:
        return self.path / f"game-{number}.txt"


class HostedGame:
    """A line for the set-up, then one for each decision, so a save is one short append."""

    def __init__(self, folder: TableFolder, path: Path, record: Record) -> None:
        self.record = record
        self._folder = folder
        self._path = path
        self._saved: int | None = None
        """How many moves the file holds, or None unless it is known to end in a whole line."""

    def save(self, moves: tuple[Move, ...], _: State, /) -> None:
        if self._saved is None:
            self.rewrite(moves)
            return
        line = ",".join(map(str, moves[self._saved :])) + "\n"
        self._saved = len(moves) if self._folder.attempt(lambda: self._append(line)) else None

    def rewrite(self, moves: tuple[Move, ...]) -> None:
        record = self.record
        setup = game_table(replace(record, moves=(), digest=None))
        setup |= {"origin": record.origin, "bot_seed": record.bot_seed}
        text = "".join(f"{line}\n" for line in (json.dumps(setup), *moves))
        written = self._folder.attempt(lambda: write_bytes(self._path, text.encode()))
        self._saved = len(moves) if written else None

    def _append(self, line: str) -> None:
        file = os.open(self._path, os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))
        try:
            if os.write(file, line.encode()) != len(line):
                raise OSError("no space left on device")
        finally:
            os.close(file)


def table_folders(parent: Path) -> Iterator[TableFolder]:
    """The one used last comes first. Those unused for DAYS_KEPT are deleted on the way."""
    last_used = {}
    for path in parent.glob(f"*/{_TABLE}"):
        with suppress(OSError):
            last_used[path.parent] = max(file.stat().st_mtime for file in path.parent.iterdir())
    for path in sorted(last_used, key=last_used.__getitem__, reverse=True):
        if time.time() - last_used[path] > DAYS_KEPT * 86_400:
            shutil.rmtree(path, ignore_errors=True)
        else:
            yield TableFolder(path)
