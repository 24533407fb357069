"""Faces side by side, each over its caption, as large as the room allows."""

from functools import partial
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region, Size
from textual.message import Message

from exploding_tui.narration.faces import Mood
from exploding_tui.ui.art.canvas import Canvas, clip
from exploding_tui.ui.art.portraits import LARGE, MEDIUM, TINY, paint_face
from exploding_tui.ui.kit.painted import Painted


class Exhibit(NamedTuple):
    face: str
    caption: str
    mood: Mood = "waiting"
    marked: bool = False


class Gallery(Painted[tuple[Exhibit, ...]]):
    """If even the tiny faces do not all fit, it shows as many as do."""

    class Touched(Message):
        def __init__(self, index: int) -> None:
            super().__init__()
            self.index = index

    @property
    def columns(self) -> int:
        return self._layout(len(self.model or ()))[1]

    def paint(self, canvas: Canvas, model: tuple[Exhibit, ...]) -> None:
        palette, (size, columns) = self.palette, self._layout(len(model))
        rows = min(-(-len(model) // columns), canvas.height // (size.height + 1))
        if not rows:
            return
        width = min((canvas.width + 1) // columns, size.width + 4)
        height = min(canvas.height // rows, size.height + 2)
        left = (canvas.width - width * columns + 2) // 2
        top = (canvas.height - height * rows) // 2
        for index, (face, caption, mood, marked) in enumerate(model[: rows * columns]):
            row, column = divmod(index, columns)
            place = Region(left + column * width, top + row * height, width - 1, size.height + 1)
            x = place.x + (place.width - size.width) // 2
            paint_face(canvas, x, place.y, face, mood, size, palette)
            text = clip(f"▶{caption}" if marked else caption, place.width)
            x = place.x + (place.width - cell_len(text)) // 2
            colour = palette.accent if marked else palette.text
            canvas.write(x, place.bottom - 1, text, colour, bold=marked)
            canvas.link(place, partial(self.Touched, index))

    def _layout(self, count: int) -> tuple[Size, int]:
        """The size of a face, and how many stand in a row."""
        for size in (LARGE, MEDIUM, TINY):
            across = max(1, (self.size.width + 1) // (size.width + 1))
            rows = max(1, -(-count // across))
            if rows * (size.height + 1) <= self.size.height and size.width <= self.size.width:
                return size, max(1, -(-count // rows))
        return TINY, across
