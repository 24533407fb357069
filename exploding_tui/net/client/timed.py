"""A remote table whose asks have deadlines on this machine's clock."""

import asyncio
from collections.abc import AsyncGenerator
from time import monotonic
from typing import NamedTuple

from msgspec.structs import replace

from exploding_tui.engine import Move
from exploding_tui.net.client.remote import RemoteTable, Replaced
from exploding_tui.protocol.table import Finished, TableInfo, Update

_MOST_WAITING = 2
"""One move can come as several updates: a Nope, then the passes that it needs no wait for."""


class Deadline(NamedTuple):
    ask: int
    at: float
    allowed: float

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.at - monotonic())


class TimedTable:
    """Its asks carry no seconds, so one that is sent again is the same, and reopens no prompt."""

    def __init__(self, table: RemoteTable) -> None:
        self.info: TableInfo = table.info
        self.deadline: Deadline | None = None
        self._table = table
        self._inbox: asyncio.Queue[Update | Finished | Replaced] = asyncio.Queue()
        self._updates_waiting = 0

    @property
    def is_behind(self) -> bool:
        """Whether the table has moved on too far for the last update to be worth animating."""
        return self._updates_waiting > _MOST_WAITING

    async def updates(self, since: int = 0) -> AsyncGenerator[Update | Finished, None]:
        receiving = asyncio.create_task(self._receive(since))
        try:
            while isinstance(message := await self._inbox.get(), Update):
                self._updates_waiting -= bool(message.events)
                yield message
            if isinstance(message, Replaced):
                raise message
            yield message
        finally:
            receiving.cancel()

    async def answer(self, ask_id: int, move: Move) -> None:
        await self._table.answer(ask_id, move)

    def hurry(self, to_the_end: bool = False) -> None:
        self._table.hurry(to_the_end)

    def pause(self, paused: bool) -> None:
        """Others are playing too."""

    async def _receive(self, since: int) -> None:
        try:
            async for message in self._table.updates(since):
                self._inbox.put_nowait(
                    self._timed(message) if isinstance(message, Update) else message
                )
        except Replaced as replaced:
            self._inbox.put_nowait(replaced)

    def _timed(self, update: Update) -> Update:
        self._updates_waiting += bool(update.events)
        ask, earlier = update.ask, self.deadline
        if ask is None or ask.seconds is None:
            return update
        allowed = earlier.allowed if earlier and earlier.ask == ask.id else ask.seconds
        self.deadline = Deadline(ask.id, monotonic() + ask.seconds, max(allowed, ask.seconds))
        return replace(update, ask=replace(ask, seconds=None))
