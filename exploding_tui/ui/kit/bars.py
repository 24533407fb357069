"""The line at the top of every screen, and the keys at the bottom."""

from collections.abc import Mapping
from functools import partial
from typing import Literal, NamedTuple

from rich.cells import cell_len
from textual.geometry import Offset, Region
from textual.message import Message

from exploding_tui.ui.art.canvas import Canvas, clip, wrap_within
from exploding_tui.ui.kit.guard import Meaning
from exploding_tui.ui.kit.keys import shown
from exploding_tui.ui.kit.painted import Growing
from exploding_tui.ui.kit.sizes import is_narrow


class Alert(NamedTuple):
    text: str
    tone: Literal["accent", "bad"] = "accent"


class Title(NamedTuple):
    name: str
    aside: str = ""
    alert: Alert | None = None
    """It takes the whole line."""


class TitleBar(Growing[Title]):
    DEFAULT_CSS = "TitleBar { height: 1; }"

    def rows_for(self, model: Title, width: int) -> int:
        return len(wrap_within(model.alert.text, width, 3)) if model.alert else 1

    def paint(self, canvas: Canvas, model: Title) -> None:
        palette = self.palette
        if model.alert:
            canvas.fill(self.size.region, palette.colour_of(model.alert.tone))
            text = model.alert.text
            lines = wrap_within(text, canvas.width, canvas.height) if canvas.height > 1 else [text]
            for y, line in enumerate(lines):
                canvas.centre(y, line, palette.table, bold=True)
            return
        canvas.fill(self.size.region, palette.panel)
        x, whole = 1, f" EXPLODING · {model.name}  {model.aside} "
        if cell_len(whole) <= canvas.width or not is_narrow(self):
            x = canvas.write(x, 0, "EXPLODING", palette.accent, bold=True)
            x = canvas.write(x, 0, " · ", palette.dim)
        x = canvas.write(x, 0, model.name, palette.text, bold=True)
        aside = clip(model.aside, canvas.width - x - 3)
        canvas.write(canvas.width - 1 - cell_len(aside), 0, aside, palette.dim)


class Shortcut(NamedTuple):
    """Its keys are binding ids, or else plain keys that cannot be remapped."""

    label: str
    key: str
    other_key: str | None = None
    """For a pair, such as the arrows."""
    is_blank: bool = False
    """It is not on offer, but its place is kept empty, so that nothing else comes to lie there."""

    def blank(self) -> "Shortcut":
        return self._replace(is_blank=True)

    def spelled(self, keys: Mapping[str, str]) -> str:
        first = _spelled(self.key, keys)
        if self.other_key is None:
            return first
        second = _spelled(self.other_key, keys)
        both = first + second
        return both if len(both) == 2 and not both.isalpha() else f"{first}/{second}"

    def width(self, keys: Mapping[str, str]) -> int:
        return cell_len(f"{self.spelled(keys)} {self.label}")


class Shortcuts(NamedTuple):
    shortcuts: tuple[Shortcut, ...]
    keys: Mapping[str, str] = {}


class KeyBar(Growing[Shortcuts]):
    """Stands in for Textual's Footer, which recomposes whenever the keys change."""

    DEFAULT_CSS = "KeyBar { height: 1; dock: bottom; }"

    class Pressed(Message):
        def __init__(self, key: str) -> None:
            super().__init__()
            self.key = key

    def rows_for(self, model: Shortcuts, width: int) -> int:
        return len(_rows(model, width))

    def paint(self, canvas: Canvas, model: Shortcuts) -> None:
        canvas.fill(self.size.region, self.palette.panel)
        rows = _rows(model, canvas.width) if canvas.height > 1 else [list(model.shortcuts)]
        for y, row in enumerate(rows):
            self._paint_row(canvas, y, row, model.keys)

    def _paint_row(
        self, canvas: Canvas, y: int, row: list[Shortcut], keys: Mapping[str, str]
    ) -> None:
        palette, widths = self.palette, [shortcut.width(keys) for shortcut in row]
        gap = max(1, min(3, (canvas.width - 2 - sum(widths)) // max(1, len(row) - 1)))
        x = 1
        for shortcut, width in zip(row, widths, strict=True):
            if x + width > canvas.width:
                return
            if shortcut.is_blank:
                x += width + gap
                continue
            last = shortcut.other_key or shortcut.key
            canvas.link(Region(x, y, width, 1), partial(self._pressed, shortcut, last))
            first = Region(x - 1, y, 1 + cell_len(_spelled(shortcut.key, keys)), 1)
            canvas.link(first, partial(self._pressed, shortcut, shortcut.key))
            x = canvas.write(x, y, shortcut.spelled(keys), palette.accent, bold=True)
            x = canvas.write(x + 1, y, shortcut.label, palette.text) + gap

    def meaning_at(self, offset: Offset) -> Meaning:
        match meaning := super().meaning_at(offset):
            case Meaning((_, (Shortcut(key="draw"), _))):
                return meaning._replace(once=True)
        return meaning

    def _pressed(self, shortcut: Shortcut, key: str) -> Message:
        """The shortcut tells apart two links that press one key, such as Hurry and Pass."""
        return self.Pressed(key)


def _spelled(key: str, keys: Mapping[str, str]) -> str:
    return keys.get(key) or shown(key)


def _rows(model: Shortcuts, width: int) -> list[list[Shortcut]]:
    """Two cells apart, unless that would take a third row."""

    def flowed(gap: int) -> list[list[Shortcut]]:
        rows: list[list[Shortcut]] = [[]]
        for shortcut in model.shortcuts:
            used = sum(earlier.width(model.keys) + gap for earlier in rows[-1])
            if used and 1 + used + shortcut.width(model.keys) + gap - 1 > width:
                rows.append([])
            rows[-1].append(shortcut)
        return rows

    return min(flowed(2), flowed(1), key=lambda rows: max(2, len(rows)))
