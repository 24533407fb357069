"""Time at an online table: the fuse that shows a deadline, and the bell."""

import asyncio
from math import ceil
from time import monotonic
from typing import NamedTuple

from textual.screen import Screen
from textual.timer import Timer

from exploding_tui.net.client.timed import Deadline
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.kit.painted import Painted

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
