"""One game at an online table, and the connections that follow it."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from msgspec.structs import replace

from exploding_tui.engine.record import Record
from exploding_tui.match.host import Follower
from exploding_tui.match.match import Match
from exploding_tui.match.online.host import Listener, OnlineHost
from exploding_tui.match.online.lobby import Lobby
from exploding_tui.match.pace import Pace, Pacer
from exploding_tui.protocol.table import Update
from exploding_tui.protocol.wire import Ended, FromTable, Started
from exploding_tui.storage.tables import HostedGame

_ASKS_A_GAME = 1_000_000


class Connection(Protocol):
    def send(self, message: FromTable) -> None:
        """It never waits. A `Goodbye` closes the connection."""


class OnlineGame:
    def __init__(self, lobby: Lobby, number: int, game: HostedGame, listener: Listener) -> None:
        self.number = number
        self._lobby = lobby
        self._started = game.started
        self._match = Match(game.record)
        self._portraits = {member.name: member.portrait for member in lobby.members}
        self.names = game.record.names
        self.guests = [n for n, seat in enumerate(game.record.seats, 1) if seat.remote]
        self.pacer = Pacer(lambda: Pace.named(lobby.pace, animated=True))
        first_ask = number * _ASKS_A_GAME
        self.host = OnlineHost(
            self._match, game, self.pacer, first_ask, lambda: lobby.clocks, listener
        )
        self._followers: dict[Connection, Follower] = {}
        self._playing: asyncio.Task[None] | None = None

    @property
    def record(self) -> Record:
        return self._match.record

    @property
    def over(self) -> bool:
        return self._match.over

    @property
    def alive(self) -> tuple[int, ...]:
        return self._match.view(None).alive

    @property
    def fallen(self) -> int:
        return len(self.names) - len(self.alive)

    def waits_only_for(self, seat: int | None) -> bool:
        view = self._match.view(None)
        return view.phase != "nope" and view.to_act == seat

    def ending_for(self, seat: int | None) -> Ended:
        return Ended(self.number, self.record, seat, self._started)

    def play(self, on_end: Callable[[int], None], on_fault: Callable[[Exception], None]) -> None:
        """`on_end` is told the winning seat."""

        async def play() -> None:
            try:
                await self.host.run()
                winner = self._match.view(None).winner
                assert winner
                on_end(winner)
            except Exception as error:  # nobody awaits this task, so the table would just hang
                on_fault(error)

        self._playing = asyncio.create_task(play())

    def stop(self) -> None:
        if self._playing:
            self._playing.cancel()

    def follow(self, connection: Connection, seat: int | None, since: int = 0) -> None:
        def deliver(message: object) -> None:
            if isinstance(message, Update):
                connection.send(message)

        self.unfollow(connection)
        info = self._match.info(() if seat is None else (seat,), self._portraits, networked=True)
        connection.send(Started(self.number, replace(info, hints=self._lobby.hints)))
        follower = Follower(info.viewers, min(since, self._match.version), deliver)
        self._followers[connection] = follower
        self.host.audience.followers.append(follower)
        self.host.publish()

    def unfollow(self, connection: Connection) -> None:
        if follower := self._followers.pop(connection, None):
            self.host.audience.followers.remove(follower)
