"""The line at the top of every screen, and the keys at the bottom."""

from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from exploding_tui.ui.art.canvas import Canvas, clip
from exploding_tui.ui.widgets.painted import Painted


class Title(NamedTuple):
    name: str
    aside: str = ""


class TitleBar(Painted[Title]):
    def paint(self, canvas: Canvas, model: Title) -> None:
        palette = self.palette
        canvas.fill(self.size.region, palette.panel)
        x = canvas.write(1, 0, "EXPLODING", palette.accent, bold=True)
        x = canvas.write(x, 0, " · ", palette.dim)
        x = canvas.write(x, 0, model.name, palette.text, bold=True)
        aside = clip(model.aside, canvas.width - x - 3)
        canvas.write(canvas.width - 1 - cell_len(aside), 0, aside, palette.dim)


class KeyHint(NamedTuple):
    key: str
    label: str
    action: str
    """What a click runs."""


class KeyBar(Painted[tuple[KeyHint, ...]]):
    """Stands in for Textual's Footer, which recomposes whenever the keys change."""

    def paint(self, canvas: Canvas, model: tuple[KeyHint, ...]) -> None:
        palette = self.palette
        canvas.fill(self.size.region, palette.panel)
        widths = [cell_len(f"{hint.key} {hint.label}") for hint in model]
        gap = max(1, min(3, (canvas.width - 2 - sum(widths)) // max(1, len(model) - 1)))
        x = 1
        for hint, width in zip(model, widths, strict=True):
            if x + width > canvas.width:
                return
            canvas.link(Region(x, 0, width, 1), hint.action)
            x = canvas.write(x, 0, hint.key, palette.accent, bold=True)
            x = canvas.write(x + 1, 0, hint.label, palette.text) + gap
