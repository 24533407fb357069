"""Stored games: saved move by move, listed, and loaded again."""

import json
import os
import time
from functools import lru_cache
from typing import Literal, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import parse_name
from exploding_tui.engine import Move, State
from exploding_tui.engine.record import Origin, Record, Seat
from exploding_tui.engine.replay import digest, last_state
from exploding_tui.storage.database import Database
from exploding_tui.storage.documents import blaming, parse_json
from exploding_tui.storage.game_file import dump_game, parse_game
from exploding_tui.storage.rules_file import rules_table

Result = Literal["won", "lost", "watched", "unfinished", "damaged"]

_SUMMARY = "id, started, updated, label, origin, day, solo_rules, over, winner, move_count, seats"
_LAST_MOMENT = 2.0**34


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
    """One game's row. Each save writes every move, so one that failed is made up by the next."""

    def __init__(self, database: Database, record: Record, token: str) -> None:
        self.record = record
        self._database = database
        self._token = token
        self._saved = len(record.moves)

    def save(self, moves: tuple[Move, ...], state: State) -> None:
        """Raises MovedOn, and stores nothing, if another copy has moved first."""
        now = time.time()
        text = "\n".join(map(_notation, moves))
        progress = (now, state.over, state.winner, len(moves), digest(state), text)
        rows = self._database.run(
            "UPDATE games SET updated = ?, over = ?, winner = ?, move_count = ?, digest = ?,"
            " moves = ? WHERE token = ? AND move_count = ? RETURNING id",
            (*progress, self._token, self._saved),
        )
        if rows == []:
            if self._database.run("SELECT 1 FROM games WHERE token = ?", (self._token,)):
                raise MovedOn("this game has moved on in another window: resume it to catch up")
            rows = self._insert(now, progress)
        if rows:
            self._saved = len(moves)

    def _insert(self, now: float, progress: tuple[object, ...]) -> list[tuple[Origin]] | None:
        record = self.record
        day = record.seed if record.origin == "daily" else None
        solo_rules = json.dumps(rules_table(record.rules)) if record.rules.solo else None
        seats = msgspec.json.encode(record.seats).decode()
        setup = dump_game(replace(record, moves=(), digest=None))
        start = (self._token, now, record.label, day, seats, solo_rules, record.bot_seed, setup)
        # One statement, so that two copies cannot both have the day's first attempt.
        rows = self._database.run(
            "INSERT INTO games (token, started, label, day, seats, solo_rules, bot_seed, setup,"
            " updated, over, winner, move_count, digest, moves, origin)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,"
            " CASE WHEN EXISTS (SELECT 1 FROM games WHERE day = ?) THEN 'practice' ELSE ? END)"
            " RETURNING origin",
            (*start, *progress, day, record.origin),
        )
        if rows:
            self.record = replace(record, origin=rows[0][0])
        return rows


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def begin(self, record: Record) -> SavedGame:
        """A puzzle is stored from its first move, so that only looking at one leaves no trace."""
        saved = SavedGame(self._database, record, os.urandom(16).hex())
        if record.moves or record.origin != "puzzle":
            saved.save(record.moves, last_state(record))
        return saved

    def open(self, game_id: int) -> SavedGame:
        rows = self._database.run(
            "SELECT token, origin, bot_seed, setup, moves, digest FROM games WHERE id = ?",
            (game_id,),
        )
        if not rows:
            raise BadInput(f"there is no game {game_id}: `exploding-tui history` lists them")
        token, origin, bot_seed, setup, moves, last = map(str, rows[0])
        with blaming(f"game {game_id} cannot be opened"):
            record = parse_game(parse_json(setup) | {"moves": moves.splitlines(), "digest": last})
            last_state(record)
        known = origin if origin in get_args(Origin) else "practice"
        return SavedGame(self._database, replace(record, origin=known, bot_seed=bot_seed), token)

    def make_practice(self, game_id: int) -> bool:
        sql = "UPDATE games SET origin = 'practice' WHERE id = ? AND origin != 'puzzle'"
        return self._database.run(sql, (game_id,)) is not None and self._database.saving

    def all(self) -> list[Summary]:
        """Newest first."""
        return self._summaries("ORDER BY id DESC")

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
        rows = self._database.run(f"SELECT {_SUMMARY} FROM games {clause}")
        return [_summary(row) for row in rows or ()]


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
