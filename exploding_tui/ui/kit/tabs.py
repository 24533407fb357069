"""A row of names, one of which is open. The page's own keys move along it."""

from functools import partial
from typing import NamedTuple

from textual.geometry import Region
from textual.message import Message

from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.kit.painted import Painted


class TabRow(NamedTuple):
    names: tuple[str, ...]
    open: int


class Tabs(Painted[TabRow]):
    DEFAULT_CSS = "Tabs { height: 2; }"

    class Clicked(Message):
        def __init__(self, index: int) -> None:
            super().__init__()
            self.index = index

    def paint(self, canvas: Canvas, model: TabRow) -> None:
        palette, letters = self.palette, sum(map(len, model.names))
        gap = max(1, min(4, (canvas.width - letters) // len(model.names)))
        canvas.write(0, 1, "─" * canvas.width, palette.line)
        x = min(2, gap)
        for index, name in enumerate(model.names):
            is_open = index == model.open
            canvas.write(x, 0, name, palette.accent if is_open else palette.dim, bold=is_open)
            if is_open:
                canvas.write(x, 1, "■" * len(name), palette.accent)
            canvas.link(Region(x, 0, len(name), 2), partial(self.Clicked, index))
            x += len(name) + gap
