"""A game with rivals at a glance: a line for each life, and a mark for each turn."""

from rich.cells import cell_len
from textual.geometry import Size

from exploding_tui.narration.standings import Ending, Standing
from exploding_tui.ui.art.canvas import Canvas, clip
from exploding_tui.ui.art.pictures import ART
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.sizes import is_narrow

# Where turns must share a column, the later in this table is drawn on top.
_MARKS: dict[Ending, tuple[str, str]] = {
    "drew": ("○", ART["blank"].colour),
    "dodged": ("▶", ART["skip"].colour),
    "defused": ("◆", ART["defuse"].colour),
    "exploded": ("×", ART["explosive"].colour),
}
_WIDEST_NAME = 14
_LAST_WORDS = len(" turn 100")


class Timeline(Painted[tuple[Standing, ...]]):
    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Spaced out where there is room, and left out where the story needs every row."""
        players = len(self.model or ())
        heights = (2 * players + 1, players + 1)
        return next((height for height in heights if height <= container.height * 0.5), 0)

    def paint(self, canvas: Canvas, model: tuple[Standing, ...]) -> None:
        palette = self.palette
        widest = 9 if is_narrow(self) else _WIDEST_NAME
        left = 5 + min(widest, max(cell_len(player.name) for player in model))
        turns = max(turn for player in model for turn in (1, *player.turns))
        step = (canvas.width - left - _LAST_WORDS - 3) / turns
        spacing = 2 if canvas.height > 2 * len(model) else 1
        self._legend(canvas, *((0, 2) if is_narrow(self) else (left, 3)))
        for place, player in enumerate(model, 1):
            y, won = place * spacing, place == 1
            colour = palette.accent if won else palette.text
            canvas.write(0, y, f"{place:2}", palette.dim)
            canvas.write(3, y, clip(player.name, widest), colour, bold=True)
            last = turns if won else max(player.turns)
            end = canvas.write(left, y, "─" * (round(last * step) + 1), palette.line)
            for ending, (mark, ink) in _MARKS.items():
                for turn in (turn for turn, how in player.turns.items() if how == ending):
                    canvas.write(left + round(turn * step), y, mark, palette.ink(ink), bold=True)
            if won:
                canvas.write(end, y, " ★ wins", palette.accent, bold=True)
            else:
                canvas.write(end, y, f" turn {last}", palette.dim)

    def _legend(self, canvas: Canvas, x: int, gap: int) -> None:
        for ending, (mark, ink) in _MARKS.items():
            x = canvas.write(x, 0, mark, self.palette.ink(ink), bold=True)
            x = canvas.write(x + 1, 0, ending, self.palette.dim) + gap
