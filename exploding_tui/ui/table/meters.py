"""The risk of the next card, how far a solo game has come, and the countdown to Doom."""

from rich.cells import cell_len

from exploding_tui.art.palette import mix
from exploding_tui.common.errors import counted
from exploding_tui.present.forecast import Doom
from exploding_tui.present.scene import Danger, SoloProgress
from exploding_tui.ui.art.canvas import Canvas, clip
from exploding_tui.ui.art.effects import DOOM_PAPER
from exploding_tui.ui.art.prose import write_prose
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.sizes import is_narrow

_CAPTION_WIDTH = 26
_AROUND_THE_BAR = 14
_SHORTEST_BAR = 4
_URGENT_PAPER = "#b3202c"


class RiskMeter(Painted[Danger]):
    def paint(self, canvas: Canvas, model: Danger) -> None:
        palette, right = self.palette, self._write_caption(canvas, model)
        if model.risk is None:
            return
        chance, width = model.risk.chance, right - _AROUND_THE_BAR
        colour = self._heat(chance)
        filled = max(round(chance * width), 1 if chance else 0)
        x = canvas.write(2, 0, "DOOM " if model.doom_is_next else "RISK ", palette.dim, bold=True)
        x = canvas.write(x, 0, "█" * filled, colour)
        x = canvas.write(x, 0, "░" * (width - filled), palette.line)
        canvas.write(x + 1, 0, str(model.risk).rjust(4), colour, bold=True)

    def _write_caption(self, canvas: Canvas, model: Danger) -> int:
        """Gives the column where it starts."""
        palette, narrow = self.palette, is_narrow(self)
        name, caption = "", model.caption(narrow)
        if model.risk and model.hider:
            caption = model.after_the_hider(narrow)
            room = canvas.width - _AROUND_THE_BAR - _SHORTEST_BAR - len(caption) - 1
            name = clip(model.hider, room)
        usual = len("10 explosives") + 1 if narrow else _CAPTION_WIDTH
        start = canvas.width - max(usual, cell_len(name + caption) + 1)
        x = canvas.write(start, 0, name, palette.accent, bold=True)
        write_prose(canvas, x, 0, caption, palette.dim, palette)
        return start

    def _heat(self, chance: float) -> str:
        palette = self.palette
        if chance < 0.2:
            return mix(palette.good, palette.accent, round(chance / 0.2, 1))
        return mix(palette.accent, palette.bad, round(min(1, (chance - 0.2) / 0.3), 1))


class Fuse(Painted[SoloProgress]):
    """It burns toward the win, a length for each safe card."""

    def paint(self, canvas: Canvas, model: SoloProgress) -> None:
        palette, y = self.palette, canvas.height // 2
        right = canvas.width - (len("100 safe cards to go") if is_narrow(self) else _CAPTION_WIDTH)
        width = right - 9
        burnt = (model.total - model.left) * (width - 1) // max(1, model.total)
        x = canvas.write(2, y, "GOAL ", palette.dim, bold=True)
        x = canvas.write(x, y, "━" * burnt, palette.good)
        x = canvas.write(x, y, "★", palette.accent, bold=True)
        canvas.write(x, y, "╌" * (width - 1 - burnt), palette.line)
        canvas.write(right, y, f"{counted(model.left, 'safe card')} to go", palette.text)


class DoomClock(Painted[Doom]):
    def paint(self, canvas: Canvas, model: Doom) -> None:
        canvas.fill(self.size.region, _URGENT_PAPER if model.is_due else DOOM_PAPER)
        forms, room = _forms(model), canvas.width - 2
        text = next((form for form in forms if cell_len(form) <= room), clip(forms[-1], room))
        canvas.centre(canvas.height // 2, text, "#ffffff", bold=True)


def _forms(doom: Doom) -> list[str]:
    """The longest first."""
    brief = "DOOM on top" if doom.slot == 1 else f"DOOM in {doom.slot}"
    count = brief if doom.slot == 1 else f"{brief} draws"
    return [
        f"{count} · {doom.fate} if everyone only draws",
        f"{count} · {doom.fate} if all just draw",
        f"{count} · {doom.fate}",
        f"{brief} · {doom.fate}",
        f"{brief}: {doom.victim}",
    ]
