"""A client's stay at an online table, across its games and across lost connections."""

import asyncio
import random
import secrets
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, suppress
from typing import NamedTuple, assert_never

import msgspec
from msgspec.structs import replace

from exploding_tui.common.waiting import Waiter, first_of
from exploding_tui.engine.record import Record
from exploding_tui.net.channel import Channel
from exploding_tui.net.client import vetting
from exploding_tui.net.client.dialling import Unreachable
from exploding_tui.net.client.remote import RemoteTable, Replaced
from exploding_tui.net.client.vetting import BadMessage
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import RoomState
from exploding_tui.protocol.table import Finished, Update

Dial = Callable[[], AbstractAsyncContextManager[Channel]]

_FIRST_RETRY, _SLOWEST_RETRY = 0.25, 3.0
_SECONDS_FOR_A_WELCOME = 10.0
_SECONDS_BETWEEN_PROBES = 1.0
_MOST_BAD_MESSAGES = 5
_CHAT_KEPT = 200
_decode = msgspec.json.Decoder(wire.FromTable).decode


class Offline(NamedTuple):
    why: str


class BackOnline(NamedTuple):
    pass


class GameOver(NamedTuple):
    game: int
    record: Record
    """As this player's history should keep it."""
    seat: int | None
    started: float | None = None
    again: bool = False
    """It is only a reminder of the last game."""


News = RoomState | RemoteTable | wire.Said | wire.Refused | Offline | BackOnline | GameOver
"""A table is news once it has its first update."""


class TableClient:
    def __init__(self, dial: Dial, hello: wire.Hello, notes_endings: bool = True) -> None:
        """Unless it `notes_endings`, a listener sends `Noted` once it has stored each."""
        self._notes_endings = notes_endings
        self.room: RoomState | None = None
        self.table: RemoteTable | None = None
        self.chat: deque[wire.Said] = deque(maxlen=_CHAT_KEPT)
        self.offline: Offline | None = None
        self.listeners: list[Callable[[News], object]] = []
        self.before_the_first_hello: Callable[[wire.Hello], Awaitable[wire.Hello]] | None = None
        self._dial = dial
        self._hello = replace(hello, window=secrets.token_hex(8), charms=True)
        self._outbox: asyncio.Queue[wire.Command] | None = None
        self._games_ended: set[int] = set()
        self._bad_messages = 0
        self._leaving = self._is_away = self._is_quiet = False
        self._waiter = Waiter()

    async def run(self) -> None:
        """Until `leave`. Raises BadInput if the table is never reached, or sends us off."""
        if self.before_the_first_hello:
            self._hello = await self.before_the_first_hello(self._hello)
        delay = _FIRST_RETRY
        while not self._leaving:
            try:
                why = await self._connect_once()
            except Unreachable:
                if self.room is None:
                    raise
                why = "the connection is lost"
            except wire.TurnedAway as refusal:
                if refusal.reason == "left":
                    return
                raise
            if self._leaving:
                return
            if self.offline is None or self._is_quiet:
                self._is_quiet, delay = False, _FIRST_RETRY
                self._go_offline(why)
            await asyncio.sleep(delay * random.uniform(0.7, 1))
            delay = min(2 * delay, _SLOWEST_RETRY)

    def send(self, command: wire.Command) -> bool:
        """False if there is no connection to send it on."""
        self._leaving = self._leaving or isinstance(command, wire.Leave)
        if self._outbox is not None:
            self._outbox.put_nowait(command)
        return self._outbox is not None

    def set_away(self, away: bool) -> None:
        """For a client that relays for someone, who may be out of reach while it is not."""
        if away != self._is_away:
            self._is_away = away
            self.send(wire.Away(away))

    async def leave(self, ending_the_series: bool = False) -> None:
        """Say so while `run` goes on, so that a bot takes the seat at once."""
        self._leaving = True
        if self.send(wire.End() if ending_the_series else wire.Leave()):
            await self._waiter.until(lambda: self._outbox is None, seconds=1)

    async def _connect_once(self) -> str:
        """Gives the reason that the connection ended."""
        try:
            async with self._dial() as channel:
                await channel.send(msgspec.json.encode(self._next_hello()))
                outbox: asyncio.Queue[wire.Command] = asyncio.Queue()
                if self._is_away:
                    outbox.put_nowait(wire.Away(True))
                channel.on_quiet = self._went_quiet
                why = await first_of(
                    self._read(channel, outbox), _write(channel, outbox), self._find_a_better_line()
                )
        except BadMessage as bad_message:
            self._bad_messages += 1
            if self._bad_messages >= _MOST_BAD_MESSAGES or self.room is None:
                raise
            self._set_table(None)
            why = str(bad_message)
        finally:
            self._outbox = None
            self._waiter.wake()
        if self.room is None:
            raise Unreachable("the table hung up without a word: check the link, and try again")
        return why

    def _went_quiet(self, quiet: bool) -> None:
        self._is_quiet = quiet and self.room is not None
        self._waiter.wake()
        if self._is_quiet:
            self._go_offline("the table is not answering")
        else:
            self._go_online()

    async def _find_a_better_line(self) -> str:
        """A quiet line is kept until a new one gets through, as after a change of network."""
        while True:
            await self._waiter.until(lambda: self._is_quiet)
            with suppress(Unreachable):
                async with self._dial():
                    if self._is_quiet:
                        return "the connection is lost"
            await asyncio.sleep(_SECONDS_BETWEEN_PROBES)

    def _go_offline(self, why: str) -> None:
        if self.offline is None:
            self.offline = Offline(why)
            self._tell(self.offline)

    def _go_online(self) -> None:
        if self.offline:
            self.offline = None
            self._tell(BackOnline())

    def _next_hello(self) -> wire.Hello:
        if self.room is None:
            return self._hello
        table, heard = self.table, self.chat[-1].at if self.chat else 0.0
        following = table and table.game not in self._games_ended
        game, since = (table.game, table.version) if table and following else (0, 0)
        # A table forgets a watcher who is away, and must not then take them for a player.
        watch = not (self.room.has_a_seat or self.room.asking_for)
        hello = replace(
            self._hello, name=self.room.asking_for or self.room.you, watch=watch, displace=False
        )
        return replace(hello, game=game, since=since, heard=heard)

    async def _read(self, channel: Channel, outbox: asyncio.Queue[wire.Command]) -> str:
        text = None
        with suppress(TimeoutError):
            text = await asyncio.wait_for(channel.receive(), _SECONDS_FOR_A_WELCOME)
        while text is not None:
            try:
                message = _decode(text)
            except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
                raise BadMessage("the host sent a message that cannot be read") from error
            if isinstance(message, wire.Goodbye):
                if message.reason == "closing":
                    return vetting.as_text(message.message)
                raise wire.TurnedAway(message.reason, vetting.as_text(message.message))
            self._outbox = outbox
            self._take(message)
            text = await channel.receive()
        return "the connection is lost"

    def _take(
        self, message: RoomState | wire.Started | Update | wire.Ended | wire.Said | wire.Refused
    ) -> None:
        match message:
            case RoomState():
                self._take_room(message)
            case _ if self.room is None:
                raise BadMessage("the host did not begin with the lobby")
            case wire.Started():
                self._take_start(message)
            case Update():
                self._take_update(message)
            case wire.Ended():
                self._take_ending(message)
            case wire.Said():
                name = message.name and vetting.as_text(message.name)
                said = wire.Said(name, vetting.as_text(message.text), message.at, message.reaction)
                if said.reaction:
                    self._tell(said)
                elif said not in self.chat:
                    self.chat.append(said)
                    self._tell(said)
            case wire.Refused():
                if message.ask is None:  # a refused answer has lost a race, and needs no word
                    self._tell(wire.Refused(vetting.as_text(message.message)))
            case _:
                assert_never(message)

    def _take_room(self, room: RoomState) -> None:
        vetting.vet_room(room)
        self.room = room
        if self.table:
            self.table.info = replace(self.table.info, hints=room.hints)
        self._go_online()
        self._tell(room)

    def _take_start(self, started: wire.Started) -> None:
        vetting.vet_info(started.info)
        info = replace(started.info, hints=bool(self.room and self.room.hints))
        if self.table and (self.table.game, self.table.info) == (started.game, info):
            self.table.reconnected()
        else:
            self._set_table(RemoteTable(started.game, info, self.send))

    def _take_update(self, update: Update) -> None:
        if self.table is None:
            raise BadMessage("the host sent a move before any game had begun")
        is_first, version = not self.table.ready, self.table.version
        self.table.take(update)
        if is_first:
            self._tell(self.table)
        elif self.table.version > version:
            self._bad_messages = 0

    def _take_ending(self, ended: wire.Ended) -> None:
        table = self.table if self.table and self.table.game == ended.game else None
        record = vetting.vet_ending(ended, table.info if table else None)
        if ended.game not in self._games_ended:
            self._games_ended |= set() if ended.again else {ended.game}
            self._tell(GameOver(ended.game, record, ended.seat, ended.started, ended.again))
        if table:
            table.end(Finished(record))
        if self._notes_endings and not ended.again:
            self.send(wire.Noted(ended.game))

    def _set_table(self, table: RemoteTable | None) -> None:
        if self.table:
            self.table.end(Replaced("the table has moved on"))
        self.table = table

    def _tell(self, news: News) -> None:
        for listener in tuple(self.listeners):
            listener(news)


async def _write(channel: Channel, outbox: asyncio.Queue[wire.Command]) -> str:
    while True:
        await channel.send(msgspec.json.encode(await outbox.get()))
