"""Columns of labelled values that step left and right."""

from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from exploding_tui.ui.art.canvas import Canvas, clip
from exploding_tui.ui.art.prose import write_prose
from exploding_tui.ui.kit.painted import Painted


class Field(NamedTuple):
    name: str
    label: str
    value: str
    steps: bool = True
    """False for a value that is typed or pressed instead."""


class Column(NamedTuple):
    title: str
    fields: tuple[Field, ...]
    share: int
    value_width: int


class Fields(NamedTuple):
    columns: tuple[Column, ...]
    cursor: tuple[int, int]


class Form(Painted[Fields]):
    def paint(self, canvas: Canvas, model: Fields) -> None:
        palette, x = self.palette, 0
        shares = sum(column.share for column in model.columns)
        longest = max(len(column.fields) for column in model.columns)
        step = 2 if 2 * longest + 1 <= canvas.height else 1
        for across, column in enumerate(model.columns):
            width = (canvas.width + 1) * column.share // shares - 1
            end = canvas.write(x + 1, 0, column.title.upper(), palette.accent, bold=True) + 1
            canvas.write(end, 0, "─" * (x + width - end), palette.line)
            room = max(1, canvas.height - 1)
            top = max(0, model.cursor[1] - room + 1) if across == model.cursor[0] else 0
            for down, field in enumerate(column.fields[top:], top):
                line = Region(x, step * (1 + down - top), width, 1)
                self._field(canvas, line, field, column.value_width, (across, down), model)
            x += width + 1

    def _field(
        self,
        canvas: Canvas,
        line: Region,
        field: Field,
        width: int,
        at: tuple[int, int],
        model: Fields,
    ) -> None:
        palette, y, selected = self.palette, line.y, at == model.cursor
        if selected:
            canvas.fill(line, palette.panel)
            canvas.write(line.x, y, "▶", palette.accent)
        left = line.right - width - 4
        label = clip(field.label, left - line.x - 2)
        write_prose(canvas, line.x + 2, y, label, palette.text, palette)
        value = clip(field.value, width + 2)
        colour = palette.accent if selected else palette.dim if value == "0" else palette.text
        canvas.write(left + 1 + (width + 3 - cell_len(value)) // 2, y, value, colour, bold=selected)
        canvas.link(line, f"touch({at[0]}, {at[1]})")
        if field.steps:
            for x, arrow, by in ((left, "‹", -1), (line.right - 1, "›", 1)):
                canvas.write(x, y, arrow, palette.accent if selected else palette.line, bold=True)
                canvas.link(Region(x - (by > 0), y, 2, 1), f"touch({at[0]}, {at[1]}, {by})")
