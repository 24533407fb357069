"""The tables of one server. Only those with someone at them are in memory."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from exploding_tui.common.errors import BadInput
from exploding_tui.host.codes import is_code
from exploding_tui.host.lobby import Lobby
from exploding_tui.host.room import Room
from exploding_tui.protocol.room import Doors
from exploding_tui.protocol.wire import TurnedAway
from exploding_tui.storage.tables import TableFolder

MOST_TABLES = 500
_MOST_NOTICES = 10


class Club:
    def __init__(self, folder: Path, doors: Doors, only: str | None = None) -> None:
        """With `only`, it serves the one table that has this code."""
        self.doors = doors
        self.rooms: dict[str, Room] = {}
        self.on_change: Callable[[Room], None] = lambda _: None
        self.on_notice: Callable[[str], None] = lambda _: None
        self._notices: set[str] = set()
        self._folder = folder
        self._only = only
        self._closed = False
        self._successions: dict[Room, asyncio.TimerHandle] = {}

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
        if code in self.rooms:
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

    def tell_the_host(self, text: str) -> None:
        """Of something that only they can mend. Each text is told once."""
        if text not in self._notices and len(self._notices) < _MOST_NOTICES:
            self._notices.add(text)
            self.on_notice(text)
            if room := self.rooms.get(self._only or ""):
                room.say(None, text)

    def put_away_if_empty(self, room: Room) -> None:
        """A table that nobody is at waits on disk, unless bots are playing it out."""
        lobby = room.lobby
        playing_out = room.game and all(m.left or not lobby.seat_of(m) for m in lobby.members)
        if self._only or room.connections or playing_out or self.rooms.get(lobby.code) is not room:
            return
        lobby.ended = not lobby.members and bool(lobby.games)
        room.close("closing", "")
        del self.rooms[lobby.code]

    def close(self, on_purpose: bool = True) -> None:
        """A host who closes their table between games ends it. One who is killed may come back."""
        if self._closed:
            return
        self._closed = True
        for room in self.rooms.values():
            lobby = room.lobby
            between_games = lobby.winners and not lobby.playing
            if self._only and between_games and (on_purpose or not lobby.unfinished):
                lobby.ended = True
                room.close("ended", f"{lobby.winners[-1]} won, and the host has closed the table")
            else:
                room.close("closing", "the host has gone")

    def _load(self, lobby: Lobby, folder: TableFolder) -> Room:
        if len(self.rooms) >= MOST_TABLES:
            raise TurnedAway("limit", f"this club has {MOST_TABLES} tables in play: try later")
        room = self.rooms[lobby.code] = Room(lobby, folder, self.doors, self._changed)
        asyncio.get_running_loop().call_soon(self.put_away_if_empty, room)
        return room

    def _watch_the_owner(self, room: Room) -> None:
        """In a club, closing the page is how most owners leave."""

        def succeed() -> None:
            del self._successions[room]
            if room.misses_its_owner:
                room.lobby.owner = room.heir()
                room.changed()

        if self.is_public and room.misses_its_owner:
            if room not in self._successions:
                later = asyncio.get_running_loop().call_later(room.lobby.clocks.away, succeed)
                self._successions[room] = later
        elif room in self._successions:
            self._successions.pop(room).cancel()

    def _changed(self, room: Room) -> None:
        self.on_change(room)
        self._watch_the_owner(room)
        if not room.connections:
            asyncio.get_running_loop().call_soon(self.put_away_if_empty, room)
