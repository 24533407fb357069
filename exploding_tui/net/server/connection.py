"""The server's end of one connection."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import msgspec

from exploding_tui.common.errors import BadInput, printable
from exploding_tui.common.waiting import Waiter, first_of
from exploding_tui.engine.rules import REVISION
from exploding_tui.match.online.codes import tidy_code
from exploding_tui.match.online.commands import obey
from exploding_tui.match.online.room import Room
from exploding_tui.net.channel import Channel
from exploding_tui.net.server import limits
from exploding_tui.net.server.table_finder import TableFinder
from exploding_tui.protocol import wire

_SECONDS_TO_SAY_GOODBYE = 2.0
_UNREADABLE = (msgspec.MsgspecError, UnicodeError, RecursionError)
_encode = msgspec.json.Encoder().encode
_decode_command = msgspec.json.Decoder(wire.Command).decode


class ServerConnection:
    """A room's connection. It queues what it is sent, so a slow client holds nobody up."""

    def __init__(
        self,
        finder: TableFinder,
        code: str,
        address: str,
        channel: Channel,
        admit: Callable[[bool], None] = lambda _: None,
        known: bool = False,
    ) -> None:
        """`admit` is told whether this is a player coming back, and may raise TurnedAway.

        A guest who is `known` has been at this table before.
        """
        self._admit, self._known = admit, known
        self._finder, self._code, self._address, self._channel = finder, code, address, channel
        self._room: Room | None = None
        self._outbox: deque[bytes] = deque()
        self._backlog = 0
        self._queued, self._ending = Waiter(), Waiter()
        self._said_goodbye = self._overflowing = False
        self._commands, self._chat = limits.for_commands(), limits.for_chat()
        self._reactions = limits.for_reactions()
        channel.on_quiet = self._went_quiet

    async def run(self) -> None:
        try:
            await first_of(self._read(), self._write(), self._give_up())
        finally:
            if self._room:
                self._room.disconnect(self)
                self._finder.club.put_away_if_empty(self._room)

    def send(self, message: wire.FromTable) -> None:
        if self._said_goodbye or self._overflowing:
            return
        self._outbox.append(data := _encode(message))
        self._backlog += len(data)
        self._queued.wake()
        self._overflowing = self._backlog > limits.LONGEST_BACKLOG
        self._said_goodbye = isinstance(message, wire.Goodbye)
        if self._said_goodbye or self._overflowing:
            self._ending.wake()

    def _went_quiet(self, quiet: bool) -> None:
        if self._room and (member := self._room.member_on(self)):
            self._room.mark_away(member, "quiet line", quiet)

    async def _write(self) -> None:
        while self._outbox or not self._said_goodbye:
            if self._outbox:
                await self._channel.send(self._outbox[0])
                self._backlog -= len(self._outbox.popleft())
            else:
                await self._queued.woken()

    async def _give_up(self) -> None:
        await self._ending.until(lambda: self._said_goodbye or self._overflowing)
        if self._said_goodbye:
            await asyncio.sleep(_SECONDS_TO_SAY_GOODBYE)

    async def _read(self) -> None:
        try:
            if room := await self._greet():
                while (message := await self._channel.receive()) is not None:
                    self._take(room, message)
        except wire.TurnedAway as refusal:
            self.send(wire.Goodbye(refusal.reason, str(refusal)))
            await asyncio.sleep(_SECONDS_TO_SAY_GOODBYE)

    async def _greet(self) -> Room | None:
        message = None
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.HELLO_SECONDS):
                message = await self._channel.receive()
        if message is None:
            return None
        try:
            _check_versions(msgspec.json.decode(message, type=wire.Versions))
            hello = _decode_hello(message)
            room = self._room = self._find(hello)
            member = room.lobby.holder_of(hello.token)
            self._admit(member is not None and not room.lobby.only_watches(member))
            if isinstance(hello, wire.Collect):
                for ending in room.endings_missed_by(hello.token):
                    self.send(ending)
                if member and room.lobby.seat_of(member):
                    raise wire.TurnedAway("closing", "your game is still being played")
                raise wire.TurnedAway("left", "that is all")
            room.connect(hello, self)
        except wire.TurnedAway:
            raise
        except (*_UNREADABLE, BadInput) as error:
            raise wire.TurnedAway("malformed", f"a bad hello: {_brief(error)}") from error
        return self._room

    def _find(self, hello: wire.Hello | wire.Collect) -> Room:
        try:
            return self._finder.find(self._code, self._address, hello.token, self._known)
        except wire.TurnedAway as refusal:
            if refusal.reason == "ended" and isinstance(hello, wire.Collect):
                code = tidy_code(self._code)
                for ending in self._finder.club.endings_after_the_end(code, hello.token):
                    self.send(ending)
            raise

    def _take(self, room: Room, message: str | bytes) -> None:
        command = None
        try:
            command = _decode_command(message)
            if isinstance(command, wire.Say) and not self._chat.spend():
                raise BadInput("you are typing faster than anyone can read: wait a moment")
            if isinstance(command, wire.React) and not self._reactions.spend():
                raise BadInput("that is a lot of feeling: wait a moment")
            if member := room.member_on(self):
                obey(room, member, command)
            if isinstance(command, wire.Answer):
                return
        except _UNREADABLE as error:
            self.send(wire.Refused(f"cannot read that message: {_brief(error)}"))
        except BadInput as error:
            ask = command.ask if isinstance(command, wire.Answer) else None
            self.send(wire.Refused(str(error), ask))
        if not self._commands.spend():
            raise wire.TurnedAway("limit", "too many messages at once")


def _decode_hello(message: str | bytes) -> wire.Hello | wire.Collect:
    """A hello may leave out its type."""
    collects = msgspec.json.decode(message, type=dict[str, object]).get("type") == "collect"
    if collects:
        return msgspec.json.decode(message, type=wire.Collect)
    return msgspec.json.decode(message, type=wire.Hello)


def _check_versions(theirs: wire.Versions) -> None:
    for what, guests, hosts in (
        ("protocol", theirs.protocol, wire.PROTOCOL),
        ("rules", theirs.rules, REVISION),
    ):
        if guests != hosts:
            who = "you" if guests < hosts else "the host"
            raise wire.TurnedAway(
                "version",
                f"{who} must upgrade exploding-tui: the host has {what} {hosts}, and you {guests}",
            )


def _brief(error: Exception) -> str:
    return printable(str(error))[:200]
