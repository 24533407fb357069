"""The tables of one server. Only those with someone at them are in memory."""

import asyncio
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from exploding_tui.common.errors import BadInput
from exploding_tui.match.online.codes import is_code
from exploding_tui.match.online.lobby import Lobby, key_of
from exploding_tui.match.online.room import Room, farewell, missed_endings
from exploding_tui.protocol.room import Endpoints
from exploding_tui.protocol.wire import Ended, TurnedAway
from exploding_tui.storage.tables import TableFolder, table_folders

MOST_TABLES = 500
_MOST_NOTICES = 10
_UNPLAYED_SECONDS = 30 * 86_400


class Club:
    def __init__(self, folder: Path, doors: Endpoints, only: str | None = None) -> None:
        """With `only`, it serves the one table that has this code."""
        self.doors = doors
        self.rooms: dict[str, Room] = {}
        self.on_change: Callable[[Room], None] = lambda _: None
        self.on_notice: Callable[[str], None] = lambda _: None
        self._notices: set[str] = set()
        self._folder = folder
        self._only = only
        self._closed = False

    @property
    def is_public(self) -> bool:
        """Whether guests may come without a code, and open tables of their own."""
        return self._only is None

    def open_table(self, lobby: Lobby, is_closing: bool = False) -> Room:
        """One that `is_closing` only hands out its last result."""
        folder = TableFolder(self._folder / lobby.code)
        room = self._load(lobby, folder)
        room.is_closing = is_closing
        room.changed()
        return room

    def find(self, code: str) -> Room:
        """Raises TurnedAway."""
        if self._closed:
            raise TurnedAway("closing", "the host has gone")
        if code in self.rooms and not self.rooms[code].lobby.ended:
            return self.rooms[code]
        folder = TableFolder(self._folder / code)
        try:
            lobby = folder.read(Lobby) if is_code(code) else None
            if lobby and not lobby.ended and self._only in (None, code):
                return self._load(lobby, folder)
        except TurnedAway:
            raise
        except BadInput as error:
            raise TurnedAway("ended", "this table's files are damaged: open a new one") from error
        if lobby:
            raise TurnedAway("ended", "this table has ended: ask its host for a new link")
        raise TurnedAway("unknown", "there is no table with that code here: check the link")

    def endings_after_the_end(self, code: str, token: str) -> list[Ended]:
        """The games that this token missed, at a table that has ended since."""
        folder = TableFolder(self._folder / code)
        with suppress(BadInput):
            if is_code(code) and (lobby := folder.read(Lobby)) and lobby.ended:
                return missed_endings(lobby, folder, key_of(token))
        return []

    def tell_the_host(self, text: str) -> None:
        """Of something that only they can mend. Each text is told once."""
        if text not in self._notices and len(self._notices) < _MOST_NOTICES:
            self._notices.add(text)
            self.announce(text)

    def announce(self, text: str) -> None:
        self.on_notice(text)
        if room := self.rooms.get(self._only or ""):
            room.say(None, text)

    def set_doors(self, doors: Endpoints) -> None:
        self.doors = doors
        for room in list(self.rooms.values()) if not self._closed else ():
            room.set_doors(doors)

    def put_away_if_empty(self, room: Room) -> None:
        """A table that nobody is at waits on disk, unless bots are playing it out."""
        lobby = room.lobby
        alive = room.game.alive if room.game else ()
        playing_out = alive and all(m.left or lobby.seat_of(m) not in alive for m in lobby.members)
        if self._only or room.connections or playing_out or self.rooms.get(lobby.code) is not room:
            return
        room.close("closing", "")
        del self.rooms[lobby.code]

    def close(self, after_the_last_game: bool = False) -> None:
        """It ends no series. Guests are told to stop trying only if no game is to follow."""
        if self._closed:
            return
        self._closed = True
        for room in self.rooms.values():
            lobby = room.lobby
            lobby.ended = not lobby.unfinished
            if lobby.winners and (after_the_last_game or lobby.ended):
                room.close("ended", farewell(lobby))
            else:
                room.close("closing", "the host has gone")

    def sweep(self) -> None:
        """Delete the tables that were opened long ago, and at which no game was ever dealt."""
        for folder in table_folders(self._folder):
            is_old = time.time() - folder.last_used > _UNPLAYED_SECONDS
            if is_old and folder.path.name not in self.rooms and not folder.holds_a_game:
                shutil.rmtree(folder.path, ignore_errors=True)

    def _load(self, lobby: Lobby, folder: TableFolder) -> Room:
        if len(self.rooms) >= MOST_TABLES:
            raise TurnedAway("limit", f"this club has {MOST_TABLES} tables in play: try later")
        room = Room(lobby, folder, self.doors, self.is_public, self._changed)
        self.rooms[lobby.code] = room
        asyncio.get_running_loop().call_soon(self.put_away_if_empty, room)
        return room

    def _changed(self, room: Room) -> None:
        self.on_change(room)
        if not room.connections:
            asyncio.get_running_loop().call_soon(self.put_away_if_empty, room)
