"""A page of text that scrolls."""

from typing import Literal, NamedTuple

from rich.cells import cell_len
from textual import events
from textual.geometry import Region
from textual.message import Message

from exploding_tui.engine import Card
from exploding_tui.ui.art.canvas import Canvas, wrap
from exploding_tui.ui.art.cards import SMALL, card_picture, stock
from exploding_tui.ui.art.prose import write_prose
from exploding_tui.ui.kit.painted import Painted


class Paragraph(NamedTuple):
    text: str = ""
    tone: Literal["heading", "text", "dim", "good", "accent"] = "text"
    lead: str = ""
    """Set in a column of its own, to the left."""
    card: Card | None = None
    """Pictured beside the text."""
    bar: float | None = None
    """A share, drawn between the lead and the text."""


class _Row(NamedTuple):
    paragraph: Paragraph
    text: str
    number: int
    indent: int


class Reader(Painted[tuple[Paragraph, ...]]):
    class OverflowChanged(Message):
        """The text has stopped fitting, or has come to fit."""

    overflows = False
    top = 0
    """The first row shown. It is brought into range when painted."""

    def scroll_rows(self, rows: int) -> None:
        self.top += rows
        self.repaint()

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.scroll_rows(2)

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.scroll_rows(-2)

    def paint(self, canvas: Canvas, model: tuple[Paragraph, ...]) -> None:
        rows = _rows(model, canvas.width - 2)
        hidden = max(0, len(rows) - canvas.height)
        if self.overflows != bool(hidden):
            self.overflows = bool(hidden)
            self.post_message(self.OverflowChanged())
        if canvas.height:
            self.top = min(max(self.top, 0), hidden)
        for y, row in enumerate(rows[self.top : self.top + canvas.height]):
            self._write(canvas, y, row)
        if hidden:
            scrollbar(canvas, self.top, len(rows), self.palette.line, self.palette.accent)
            half, x = canvas.height // 2, canvas.width - 1
            canvas.link(Region(x, 0, 1, half), f"scroll({-half})")
            canvas.link(Region(x, half, 1, canvas.height - half), f"scroll({half})")

    def _write(self, canvas: Canvas, y: int, row: _Row) -> None:
        palette, (_, tone, lead, card, bar) = self.palette, row.paragraph
        if card and row.number < 3:
            canvas.fill(Region(0, y, SMALL.width, 1), stock(card))
            canvas.pixels(1, y, card_picture(card, SMALL)[2 * row.number : 2 * row.number + 2])
        elif lead and not row.number:
            write_prose(canvas, 0, y, lead, palette.accent, palette)
        if bar is not None and not row.number:
            width = _bar_width(canvas.width - 2)
            x, filled = row.indent - width - 1, round(bar * width)
            canvas.write(x, y, "━" * width, palette.line)
            canvas.write(x, y, "■" * filled, palette.good)
        if tone == "heading":
            x = canvas.write(0, y, row.text.upper(), palette.accent, bold=True) + 1
            canvas.write(x, y, "─" * (canvas.width - 2 - x), palette.line)
        else:
            write_prose(canvas, row.indent, y, row.text, getattr(palette, tone), palette)


def scrollbar(canvas: Canvas, top: int, total: int, track: str, thumb: str) -> None:
    length = max(1, canvas.height**2 // total)
    start = (canvas.height - length) * top // max(1, total - canvas.height)
    for y in range(canvas.height):
        inside = start <= y < start + length
        canvas.write(canvas.width - 1, y, "█" if inside else "│", thumb if inside else track)


def _rows(paragraphs: tuple[Paragraph, ...], width: int) -> list[_Row]:
    lead_width = max((cell_len(p.lead) + 2 for p in paragraphs if not p.card), default=0)
    rows = []
    for paragraph in paragraphs:
        indent = SMALL.width + 2 if paragraph.card else lead_width if paragraph.lead else 0
        if paragraph.bar is not None:
            indent += _bar_width(width) + 1
        lines = list(wrap(paragraph.text, width - indent))
        if paragraph.card:
            lines = [paragraph.lead, *lines, *[""] * (2 - len(lines))]
        rows += [_Row(paragraph, line, index, indent) for index, line in enumerate(lines)]
    return rows


def _bar_width(width: int) -> int:
    return max(4, width // 2 - 17)
