"""The last lines of the log."""

from typing import NamedTuple

from textual.message import Message

from exploding_tui.ui.art.canvas import Canvas, wrap, wrap_within
from exploding_tui.ui.art.prose import write_prose
from exploding_tui.ui.kit.painted import Painted


class Log(NamedTuple):
    lines: tuple[str, ...]
    fresh: int
    """The index of the first line since the viewer's last move."""
    aside: str = ""
    """The coach's words. They take the bottom rows, and are no part of the log."""


class LogWanted(Message):
    """A click on the log or the discards."""


class GameLog(Painted[Log]):
    def paint(self, canvas: Canvas, model: Log) -> None:
        palette = self.palette
        first = max(0, len(model.lines) - canvas.height)
        rows = [
            (row, index >= model.fresh)
            for index, line in enumerate(model.lines[first:], first)
            for row in wrap(line, canvas.width - 3)
        ]
        aside = wrap_within(model.aside, canvas.width - 3, canvas.height) if model.aside else []
        rows = rows[max(0, len(rows) + len(aside) - canvas.height) :]
        for y, row in enumerate(aside, len(rows)):
            canvas.write(0, y, "▎", palette.bad)
            write_prose(canvas, 2, y, row, palette.accent, palette)
        for y, (row, fresh) in enumerate(rows):
            if fresh:
                canvas.write(0, y, "▎", palette.accent)
                write_prose(canvas, 2, y, row, palette.text, palette)
            else:
                canvas.write(2, y, row, palette.dim)
        canvas.link(self.size.region, LogWanted)
