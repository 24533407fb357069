"""Stored games: saved move by move, listed, and loaded again."""

import json
import os
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import lru_cache, partial
from sqlite3 import Connection
from typing import get_args

import msgspec
from msgspec.structs import replace

from exploding_tui.common.chance import derive_seed
from exploding_tui.common.errors import BadInput
from exploding_tui.engine import Move, State
from exploding_tui.engine.record import Origin, Record
from exploding_tui.engine.replay import digest, last_state
from exploding_tui.storage.custom_games import label_for
from exploding_tui.storage.database import Database
from exploding_tui.storage.documents import Document, blaming, parse_json
from exploding_tui.storage.game_file import dump_game, parse_game
from exploding_tui.storage.rules_file import rules_table
from exploding_tui.storage.summaries import Summary, summary_of

# Before there was such a mode, a custom game could be stored under its name.
_OWN_MAYHEM = label_for("mayhem")
_LABEL = f"""CASE WHEN label = 'mayhem' AND NOT instr(setup, '"mode": "mayhem"')
    THEN '{_OWN_MAYHEM}' ELSE label END"""
_SUMMARY = f"""id, started, updated, {_LABEL}, origin, day, solo_rules, over, winner, move_count,
    seats"""

# Before 2.0, the Daily had a deal. A game with a `day` was that day's counted attempt at it.
_DELETED = "daily-deleted:"
"""With a day, a key in `memory`. Its value is whether the deleted attempt was finished."""
_DAYS_FINISHED = f"""
    SELECT day FROM games WHERE day IS NOT NULL AND origin != 'practice' AND over UNION
    SELECT substr(key, {len(_DELETED) + 1}) FROM memory
        WHERE key GLOB '{_DELETED}*' AND value = 'true'"""
_THE_SAME_GAME = "id = :id AND (:started IS NULL OR started = :started)"
_MARK_THE_DAY = f"""
    INSERT INTO memory
    SELECT '{_DELETED}' || day, CASE WHEN origin != 'practice' AND over THEN 'true' ELSE 'false' END
    FROM games WHERE {_THE_SAME_GAME} AND day IS NOT NULL
    ON CONFLICT (key) DO UPDATE SET value = 'true' WHERE excluded.value = 'true'"""

# Only while the stored moves are the start of ours, so that no copy undoes another's.
_ADVANCE = """
    UPDATE games SET updated = :updated, over = :over, winner = :winner,
        move_count = :move_count, digest = :digest, moves = :moves
    WHERE token = :token
        AND (moves = '' OR substr(:moves, 1, length(moves) + 1) = moves || char(10))"""
_INSERT = """
    INSERT INTO games (token, started, updated, label, seats, solo_rules, over, winner,
        move_count, digest, bot_seed, setup, moves, origin)
    VALUES (:token, :started, :updated, :label, :seats, :solo_rules, :over, :winner,
        :move_count, :digest, :bot_seed, :setup, :moves, :origin)"""


class MovedOn(BadInput):
    """Another copy has advanced this game."""


class SavedGame:
    """One game's row. Each save holds every move, so it makes up for any that came before."""

    def __init__(
        self,
        database: Database,
        record: Record,
        token: str,
        started: float | None = None,
        over: bool = False,
    ) -> None:
        self.record = record
        self.has_moves = bool(record.moves)
        self._database = database
        self.token = token
        self.over = over
        """It was played out, or conceded."""
        self._started = time.time() if started is None else started

    def save(self, moves: tuple[Move, ...], state: State) -> None:
        """Raises MovedOn, and stores nothing, if another copy has moved first."""
        progress = {
            "token": self.token,
            "updated": time.time(),
            "over": state.over,
            "winner": state.winner,
            "move_count": len(moves),
            "digest": digest(state),
            "moves": "\n".join(map(_notation, moves)),
        }
        self._database.write(_subject(self.token), partial(self._store, progress))
        self.has_moves, self.over = True, state.over

    def concede(self) -> None:
        """It ends where it stands, with no winner."""
        sql = "UPDATE games SET over = 1 WHERE token = ?"
        self._database.write(f"end of {self.token}", lambda file: file.execute(sql, (self.token,)))
        self.over = True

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
            "seats": msgspec.json.encode(record.seats).decode(),
            "solo_rules": json.dumps(rules_table(record.rules)) if record.rules.solo else None,
            "bot_seed": record.bot_seed,
            "setup": dump_game(replace(record, moves=(), digest=None)),
        }
        connection.execute(_INSERT, start | progress)


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def begin(self, record: Record, token: str | None = None) -> SavedGame:
        """A game is stored from its first move, so that only looking at one leaves no trace.

        Two windows that begin with the same token are at one game, so only one can go on.
        """
        saved = SavedGame(self._database, record, token or os.urandom(16).hex())
        if record.moves:
            saved.save(record.moves, last_state(record))
        return saved

    def keep(self, record: Record, seat: int, started: float | None = None) -> None:
        """A game that was finished on another machine. Hearing of it twice stores it once.

        `started` is the Unix time at which it began, by that machine's clock.
        """
        if started is not None and not 0 <= started <= time.time():
            started = None
        record = record.up_to(len(record.moves))  # a stray number in stood_in would not open
        token = derive_seed(f"{record.seed}/{record.moves}", f"seat {seat}")
        with suppress(MovedOn):
            SavedGame(self._database, record, token, started).save(record.moves, last_state(record))

    def open(self, game_id: int) -> SavedGame:
        rows = self._database.read(
            f"SELECT token, {_LABEL}, origin, bot_seed, setup, moves, digest, over FROM games "
            "WHERE id = ?",
            (game_id,),
        )
        if not rows:
            raise BadInput(f"there is no game {game_id}: `exploding-tui history` lists them")
        token, label, origin, bot_seed, setup, moves, last = map(str, rows[0][:-1])
        progress = {"label": label, "moves": moves.splitlines(), "digest": last}
        with blaming(f"game {game_id} cannot be opened"):
            record = parse_game(parse_json(setup) | progress)
            last_state(record)
        known = origin if origin in get_args(Origin) else "practice"
        record = replace(record, origin=known, bot_seed=bot_seed)
        return SavedGame(self._database, record, token, over=bool(rows[0][-1]))

    def find(self, token: str) -> SavedGame | None:
        """Unlike an ID, a token is never given to another game."""
        rows = self._database.read("SELECT id FROM games WHERE token = ?", (token,))
        return self.open(rows[0][0]) if rows else None

    def make_practice(self, game_id: int) -> bool:
        sql = "UPDATE games SET origin = 'practice' WHERE id = ?"
        return self._database.write_or_give_up(lambda file: file.execute(sql, (game_id,)))

    def relabel(self, label: str, new_label: str, origins: Collection[Origin]) -> None:
        """The games that were played as a saved game follow it to its new name."""
        among = ", ".join("?" * len(origins))
        sql = f"UPDATE games SET label = ? WHERE {_LABEL} = ? AND origin IN ({among})"
        subject = f"label {os.urandom(8).hex()}"  # no renaming makes up for another
        self._database.write(subject, lambda file: file.execute(sql, (new_label, label, *origins)))

    def delete(self, game: Summary) -> None:
        """Raises BadInput if it stays. An old Daily deal still counts as a day played."""

        # A deleted ID can be given out again, so the start says whether it is the same game.
        which = {"id": game.id, "started": game.started if game.seats else None}
        rows = self._database.read(f"SELECT token FROM games WHERE {_THE_SAME_GAME}", which)

        def change(file: Connection) -> None:
            file.execute(_MARK_THE_DAY, which)
            file.execute(f"DELETE FROM games WHERE {_THE_SAME_GAME}", which)

        if not self._database.remove(_subject(rows[0][0] if rows else ""), change):
            raise BadInput(f"game {game.id} cannot be deleted while games are not being saved")

    def all(self) -> list[Summary]:
        """Newest first."""
        return self._summaries("ORDER BY id DESC")

    def latest_finished(self, count: int) -> list[Summary]:
        """Newest first."""
        return self._summaries(f"WHERE over ORDER BY id DESC LIMIT {count:d}")

    def ids(self) -> list[int]:
        """Newest first. With ORDER BY, SQLite would read the table instead of a small index."""
        return sorted((row[0] for row in self._database.read("SELECT id FROM games")), reverse=True)

    def summary(self, game_id: int) -> Summary:
        return next(iter(self._summaries(f"WHERE id = {game_id:d}")), Summary(game_id))

    def days_finished(self) -> set[str]:
        """Those whose attempt was played to its end."""
        return {str(day) for (day,) in self._database.read(_DAYS_FINISHED)}

    def last_unfinished(self) -> Summary | None:
        """The one played last, passing over any that cannot be opened."""
        for summary in self._summaries("WHERE NOT over ORDER BY updated DESC LIMIT 20"):
            try:
                self.open(summary.id)
            except BadInput:
                continue
            return summary
        return None

    def first_unfinished(self, origin: Origin, label: str) -> Summary | None:
        left = self._summaries("WHERE NOT over ORDER BY id")
        return next((game for game in left if (game.origin, game.label) == (origin, label)), None)

    def _summaries(self, clause: str) -> list[Summary]:
        rows = self._database.read(f"SELECT {_SUMMARY} FROM games {clause}")
        return [summary_of(row) for row in rows]


_notation = lru_cache(maxsize=4096)(Move.__str__)


def _subject(token: str) -> str:
    return f"game {token}"


class GameList:
    """Newest first. A game is read when it is first asked for."""

    def __init__(self, games: Games) -> None:
        self._games = games
        self._every_id = games.ids()
        self._ids = list(self._every_id)
        self._read: dict[int, Summary] = {}
        self._wanted: Callable[[Summary], bool] | None = None

    @property
    def total(self) -> int:
        """With the games that a filter leaves out."""
        return len(self._every_id)

    def __len__(self) -> int:
        return len(self._ids)

    def __getitem__(self, index: int) -> Summary:
        return self._summary(self._ids[index])

    def filter(self, wanted: Callable[[Summary], bool]) -> None:
        """It replaces any earlier filter."""
        self._wanted = wanted
        if len(self._read) < self.total:
            self._read |= {game.id: game for game in self._games.all()}
        self._ids = [number for number in self._every_id if wanted(self._summary(number))]

    def delete(self, game: Summary) -> None:
        self._games.delete(game)
        self._every_id.remove(game.id)
        self._ids.remove(game.id)
        if (ids := self._games.ids()) != self._every_id:
            # A game that was waiting for room has been stored, perhaps under another ID.
            self._every_id, self._ids, self._read = ids, list(ids), {}
            if self._wanted:
                self.filter(self._wanted)

    def _summary(self, game_id: int) -> Summary:
        if game_id not in self._read:
            self._read[game_id] = self._games.summary(game_id)
        return self._read[game_id]
