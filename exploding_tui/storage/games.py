"""Stored games: saved move by move, listed, and loaded again."""

import json
import os
import time
from contextlib import suppress
from functools import lru_cache, partial
from sqlite3 import Connection
from typing import Literal, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.common.chance import derive_seed
from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import parse_name
from exploding_tui.engine import Move, State
from exploding_tui.engine.record import Origin, Record, Seat
from exploding_tui.engine.replay import digest, last_state
from exploding_tui.storage.custom_games import label_for
from exploding_tui.storage.database import Database
from exploding_tui.storage.documents import Document, blaming, parse_json
from exploding_tui.storage.game_file import dump_game, parse_game
from exploding_tui.storage.rules_file import rules_table

Result = Literal["won", "lost", "watched", "unfinished", "damaged"]

# Before there was such a mode, a custom game could be stored under its name.
_OWN_MAYHEM = label_for("mayhem")
_LABEL = f"""CASE WHEN label = 'mayhem' AND NOT instr(setup, '"mode": "mayhem"')
    THEN '{_OWN_MAYHEM}' ELSE label END"""
_SUMMARY = f"""id, started, updated, {_LABEL}, origin, day, solo_rules, over, winner, move_count,
    seats"""
_LAST_MOMENT = 2.0**34

# Only while the stored moves are the start of ours, so that no copy undoes another's.
_ADVANCE = """
    UPDATE games SET updated = :updated, over = :over, winner = :winner,
        move_count = :move_count, digest = :digest, moves = :moves
    WHERE token = :token
        AND (moves = '' OR substr(:moves, 1, length(moves) + 1) = moves || char(10))"""
_INSERT = """
    INSERT INTO games (token, started, updated, label, day, seats, solo_rules, over, winner,
        move_count, digest, bot_seed, setup, moves, origin)
    VALUES (:token, :started, :updated, :label, :day, :seats, :solo_rules, :over, :winner,
        :move_count, :digest, :bot_seed, :setup, :moves,
        CASE WHEN EXISTS (SELECT 1 FROM games WHERE day = :day) THEN 'practice' ELSE :origin END)"""


class MovedOn(BadInput):
    """Another copy has advanced this game."""


class Summary(Struct, frozen=True, array_like=True, gc=False):
    """What a list may show of a game: nothing in it is secret."""

    id: int
    started: float = 0
    updated: float = 0
    label: str = "?"
    origin: Origin = "practice"
    day: str | None = None
    solo_rules: str | None = None
    over: int = 0
    winner: int | None = None
    moves: int = 0
    seats: tuple[Seat, ...] = ()

    @property
    def result(self) -> Result:
        if not self.seats:
            return "damaged"
        if not self.over:
            return "unfinished"
        if not any(seat.you for seat in self.seats):
            return "watched"
        return "won" if self.winner and self.seats[self.winner - 1].you else "lost"

    @property
    def counts(self) -> bool:
        return self.origin in ("random", "daily") and self.result in ("won", "lost")


class SavedGame:
    """One game's row. Each save holds every move, so it makes up for any that came before."""

    def __init__(self, database: Database, record: Record, token: str) -> None:
        self.record = record
        self._database = database
        self._token = token
        self._started = time.time()

    def save(self, moves: tuple[Move, ...], state: State) -> None:
        """Raises MovedOn, and stores nothing, if another copy has moved first."""
        progress = {
            "token": self._token,
            "updated": time.time(),
            "over": state.over,
            "winner": state.winner,
            "move_count": len(moves),
            "digest": digest(state),
            "moves": "\n".join(map(_notation, moves)),
        }
        self._database.write(f"game {self._token}", partial(self._store, progress))

    def _store(self, progress: Document, connection: Connection) -> None:
        if connection.execute(_ADVANCE, progress).rowcount:
            return
        if connection.execute("SELECT 1 FROM games WHERE token = :token", progress).fetchall():
            raise MovedOn("this game has moved on in another window: resume it to catch up")
        record = self.record
        start = {
            "started": self._started,
            "label": record.label,
            "origin": record.origin,
            "day": record.seed if record.origin == "daily" else None,
            "seats": msgspec.json.encode(record.seats).decode(),
            "solo_rules": json.dumps(rules_table(record.rules)) if record.rules.solo else None,
            "bot_seed": record.bot_seed,
            "setup": dump_game(replace(record, moves=(), digest=None)),
        }
        connection.execute(_INSERT, start | progress)


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def begin(self, record: Record) -> SavedGame:
        """A puzzle is stored from its first move, so that only looking at one leaves no trace."""
        token = os.urandom(16).hex()
        saved = SavedGame(self._database, record, token)
        if record.moves or record.origin != "puzzle":
            saved.save(record.moves, last_state(record))
        if record.origin == "daily":  # only the day's first attempt is stored as one
            sql = "SELECT 1 FROM games WHERE token = ? AND origin = 'practice'"
            if self._database.read(sql, (token,)):
                saved.record = replace(record, origin="practice")
        return saved

    def keep(self, record: Record, seat: int) -> None:
        """A game that was finished on another machine. Hearing of it twice stores it once."""
        token = derive_seed(f"{record.seed}/{record.moves}", f"seat {seat}")
        with suppress(MovedOn):
            SavedGame(self._database, record, token).save(record.moves, last_state(record))

    def open(self, game_id: int) -> SavedGame:
        rows = self._database.read(
            "SELECT token, origin, bot_seed, setup, moves, digest FROM games WHERE id = ?",
            (game_id,),
        )
        if not rows:
            raise BadInput(f"there is no game {game_id}: `exploding-tui history` lists them")
        token, origin, bot_seed, setup, moves, last = map(str, rows[0])
        with blaming(f"game {game_id} cannot be opened"):
            record = parse_game(parse_json(setup) | {"moves": moves.splitlines(), "digest": last})
            last_state(record)
        if record.label == "mayhem" and record.rules.mode != "mayhem":
            record = replace(record, label=_OWN_MAYHEM)
        known = origin if origin in get_args(Origin) else "practice"
        return SavedGame(self._database, replace(record, origin=known, bot_seed=bot_seed), token)

    def make_practice(self, game_id: int) -> bool:
        sql = "UPDATE games SET origin = 'practice' WHERE id = ? AND origin != 'puzzle'"
        return self._database.write_or_give_up(lambda file: file.execute(sql, (game_id,)))

    def all(self) -> list[Summary]:
        """Newest first."""
        return self._summaries("ORDER BY id DESC")

    def ids(self) -> list[int]:
        """Newest first. With ORDER BY, SQLite would read the table instead of a small index."""
        return sorted((row[0] for row in self._database.read("SELECT id FROM games")), reverse=True)

    def summary(self, game_id: int) -> Summary:
        return next(iter(self._summaries(f"WHERE id = {game_id:d}")), Summary(game_id))

    def dailies(self) -> list[Summary]:
        """The first attempt of each day, oldest first."""
        attempts = self._summaries("WHERE day IS NOT NULL ORDER BY day")
        return [game for game in attempts if game.origin == "daily"]

    def last_unfinished(self) -> Summary | None:
        """The one played last, passing over any that cannot be opened."""
        for summary in self._summaries("WHERE NOT over ORDER BY updated DESC LIMIT 20"):
            try:
                self.open(summary.id)
            except BadInput:
                continue
            return summary
        return None

    def _summaries(self, clause: str) -> list[Summary]:
        rows = self._database.read(f"SELECT {_SUMMARY} FROM games {clause}")
        return [_summary(row) for row in rows]


_notation = lru_cache(maxsize=4096)(Move.__str__)


def _summary(row: tuple[int, ...]) -> Summary:
    try:
        summary = replace(msgspec.convert(row[:-1], Summary), seats=_seats(row[-1]))
    except (msgspec.MsgspecError, BadInput, TypeError):
        return Summary(row[0])
    sound = 0 <= summary.started < _LAST_MOMENT and 0 <= summary.updated < _LAST_MOMENT
    sound = sound and 0 <= (summary.winner or 0) <= len(summary.seats)
    return summary if sound and summary.label.isprintable() else Summary(row[0])


@lru_cache(maxsize=256)
def _seats(text: str) -> tuple[Seat, ...]:
    seats = msgspec.json.decode(text, type=tuple[Seat, ...])
    return tuple(replace(seat, name=parse_name(seat.name)) for seat in seats)
