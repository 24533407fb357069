"""The line at the top of every screen, and the keys at the bottom."""

from collections.abc import Mapping
from functools import partial
from typing import Literal, NamedTuple

from rich.cells import cell_len
from textual.geometry import Region
from textual.message import Message

from exploding_tui.ui.art.canvas import Canvas, clip
from exploding_tui.ui.kit.keys import shown
from exploding_tui.ui.kit.painted import Painted


class Alert(NamedTuple):
    text: str
    tone: Literal["accent", "bad"] = "accent"


class Title(NamedTuple):
    name: str
    aside: str = ""
    alert: Alert | None = None
    """It takes the whole line."""


class TitleBar(Painted[Title]):
    DEFAULT_CSS = "TitleBar { height: 1; }"

    def paint(self, canvas: Canvas, model: Title) -> None:
        palette = self.palette
        if model.alert:
            canvas.fill(self.size.region, getattr(palette, model.alert.tone))
            canvas.centre(0, model.alert.text, palette.table, bold=True)
            return
        canvas.fill(self.size.region, palette.panel)
        x = canvas.write(1, 0, "EXPLODING", palette.accent, bold=True)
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

    def spelled(self, keys: Mapping[str, str]) -> str:
        first = keys.get(self.key) or shown(self.key)
        if self.other_key is None:
            return first
        second = keys.get(self.other_key) or shown(self.other_key)
        return first + second if len(first + second) == 2 else f"{first}/{second}"


class Shortcuts(NamedTuple):
    shortcuts: tuple[Shortcut, ...]
    keys: Mapping[str, str] = {}


class KeyBar(Painted[Shortcuts]):
    """Stands in for Textual's Footer, which recomposes whenever the keys change."""

    DEFAULT_CSS = "KeyBar { height: 1; dock: bottom; }"

    class Pressed(Message):
        def __init__(self, key: str) -> None:
            super().__init__()
            self.key = key

    def paint(self, canvas: Canvas, model: Shortcuts) -> None:
        palette = self.palette
        canvas.fill(self.size.region, palette.panel)
        spellings = [shortcut.spelled(model.keys) for shortcut in model.shortcuts]
        entries = list(zip(model.shortcuts, spellings, strict=True))
        widths = [cell_len(f"{keys} {shortcut.label}") for shortcut, keys in entries]
        gap = max(1, min(3, (canvas.width - 2 - sum(widths)) // max(1, len(entries) - 1)))
        x = 1
        for (shortcut, keys), width in zip(entries, widths, strict=True):
            if x + width > canvas.width:
                return
            last = shortcut.other_key or shortcut.key
            canvas.link(Region(x, 0, width, 1), partial(self.Pressed, last))
            first_half = Region(x - 1, 0, 1 + cell_len(keys) // 2, 1)
            canvas.link(first_half, partial(self.Pressed, shortcut.key))
            x = canvas.write(x, 0, keys, palette.accent, bold=True)
            x = canvas.write(x + 1, 0, shortcut.label, palette.text) + gap
