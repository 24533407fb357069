"""Time at an online table: each ask's deadline, the fuse that shows it, and the bell."""

import asyncio
from collections.abc import AsyncGenerator
from math import ceil
from time import monotonic
from typing import NamedTuple

from msgspec.structs import replace
from textual.screen import Screen
from textual.timer import Timer

from exploding_tui.engine import Move
from exploding_tui.net.client.remote import RemoteTable, Replaced
from exploding_tui.protocol.table import Finished, TableInfo, Update
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.kit.painted import Painted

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


_TICK = 0.1
_URGENT_SECONDS = 2


class TimeLeft(NamedTuple):
    seconds: int
    share: float


class Countdown(Painted[TimeLeft]):
    DEFAULT_CSS = "Countdown { height: 1; display: none; }"

    _deadline: Deadline | None = None
    _timer: Timer | None = None

    def count_to(self, deadline: Deadline | None) -> None:
        self._deadline, self.display = deadline, deadline is not None
        if self._timer:
            self._timer.stop()
        self._timer = self.set_interval(_TICK, self._tick) if deadline else None
        self._tick()

    def paint(self, canvas: Canvas, model: TimeLeft) -> None:
        palette = self.palette
        colour = palette.bad if model.seconds <= _URGENT_SECONDS else palette.accent
        x = canvas.write(2, 0, f" {model.seconds} s ", palette.table, on=colour, bold=True) + 1
        length = canvas.width - x - 3
        unburnt = round(length * model.share)
        x = canvas.write(x, 0, "━" * unburnt, colour)
        x = canvas.write(x, 0, "★", palette.text, bold=True)
        canvas.write(x, 0, "╌" * (length - unburnt), palette.line)

    def _tick(self) -> None:
        if deadline := self._deadline:
            left = deadline.seconds_left
            self.show(TimeLeft(ceil(left), left / deadline.allowed if left else 0.0))


IDLE_SECONDS = 10.0


class Nudge:
    def __init__(self, screen: Screen[None]) -> None:
        self._screen = screen
        self._last_input = monotonic()
        self._is_wanted = False
        self._timer: asyncio.TimerHandle | None = None

    def wanted(self, is_wanted: bool) -> None:
        """Whether the table is waiting for this player."""
        if is_wanted != self._is_wanted:
            self._is_wanted = is_wanted
            self._restart()

    def saw_input(self) -> None:
        self._last_input = monotonic()
        self._restart()

    def _restart(self) -> None:
        self._screen.app.sub_title = ""
        if self._timer:
            self._timer.cancel()
        wait = max(0.01, self._last_input + IDLE_SECONDS - monotonic())
        # Not Textual's set_timer: stopping that does not recall a call that it has queued.
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(wait, self._ring) if self._is_wanted else None

    def _ring(self) -> None:
        self._screen.app.sub_title = "Your move!"
        self._screen.app.bell()
