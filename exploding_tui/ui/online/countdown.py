"""A fuse that burns down while an ask is open."""

from math import ceil
from typing import NamedTuple

from textual.timer import Timer

from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.online.timed_table import Deadline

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
