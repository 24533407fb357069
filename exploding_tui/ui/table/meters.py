"""The risk of the next card, and how far a solo game has come."""

from typing import NamedTuple

from exploding_tui.analysis.knowledge import Risk
from exploding_tui.common.errors import counted
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.palette import mix
from exploding_tui.ui.art.prose import write_prose
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.room import is_narrow

_CAPTION_WIDTH = 26


class Danger(NamedTuple):
    risk: Risk | None
    explosives: int
    has_doom: bool
    doom_is_next: bool

    def caption(self, narrow: bool) -> str:
        explosives = counted(self.explosives, "explosive")
        if self.has_doom and self.explosives:
            return f"{explosives} + Doom"
        what = "Doom" if self.has_doom else explosives
        return what if narrow else f"{what} in the pile"


class RiskMeter(Painted[Danger]):
    def paint(self, canvas: Canvas, model: Danger) -> None:
        palette = self.palette
        caption, right = model.caption(is_narrow(self)), canvas.width - _CAPTION_WIDTH
        if is_narrow(self):
            right = canvas.width - max(len("10 explosives"), len(caption)) - 1
        write_prose(canvas, right, 0, caption, palette.dim, palette)
        if model.risk is None:
            return
        chance, width = model.risk.chance, right - 14
        colour = self._heat(chance)
        filled = max(round(chance * width), 1 if chance else 0)
        x = canvas.write(2, 0, "DOOM " if model.doom_is_next else "RISK ", palette.dim, bold=True)
        x = canvas.write(x, 0, "█" * filled, colour)
        x = canvas.write(x, 0, "░" * (width - filled), palette.line)
        canvas.write(x + 1, 0, str(model.risk).rjust(4), colour, bold=True)

    def _heat(self, chance: float) -> str:
        palette = self.palette
        if chance < 0.2:
            return mix(palette.good, palette.accent, round(chance / 0.2, 1))
        return mix(palette.accent, palette.bad, round(min(1, (chance - 0.2) / 0.3), 1))


class Progress(NamedTuple):
    left: int
    total: int


class Fuse(Painted[Progress]):
    """It burns toward the win, a length for each safe card."""

    def paint(self, canvas: Canvas, model: Progress) -> None:
        palette, y = self.palette, canvas.height // 2
        right = canvas.width - (len("100 safe cards to go") if is_narrow(self) else _CAPTION_WIDTH)
        width = right - 9
        burnt = (model.total - model.left) * (width - 1) // max(1, model.total)
        x = canvas.write(2, y, "GOAL ", palette.dim, bold=True)
        x = canvas.write(x, y, "━" * burnt, palette.good)
        x = canvas.write(x, y, "★", palette.accent, bold=True)
        canvas.write(x, y, "╌" * (width - 1 - burnt), palette.line)
        canvas.write(right, y, f"{counted(model.left, 'safe card')} to go", palette.text)
