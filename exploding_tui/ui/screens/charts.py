"""A finished game at a glance: the chance of winning move by move, and a line for each life."""

from collections.abc import Collection, Sequence

from rich.cells import cell_len
from textual.geometry import Size

from exploding_tui.analysis.review import Review
from exploding_tui.art.palette import mix
from exploding_tui.art.pictures import ART
from exploding_tui.narration.standings import Ending, Standing
from exploding_tui.ui.art.canvas import Canvas, clip
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.sizes import is_narrow

_AXIS = 6
_CEILINGS = (0.25, 0.5)
"""At a full table, a loser's chances would be too low to tell apart."""
_BLOCKS = " ▁▂▃▄▅▆▇█"


class ReviewChart(Painted[Review]):
    """Each bar has its turn beneath it, where there is room, and a mistake its cost."""

    SCOPED_CSS = False  # it depends on the screen's classes
    DEFAULT_CSS = """
    ReviewChart { height: 6; margin-top: 1; }
    .-tall ReviewChart { height: 14; }
    """

    def paint(self, canvas: Canvas, model: Review) -> None:
        palette, curve = self.palette, model.curve
        height, room = canvas.height - 2, canvas.width - _AXIS
        ceiling = 1.0 if model.solo else next((t for t in _CEILINGS if max(curve) <= t), 1.0)
        if height < 2 or room < 1:
            return
        x, title, legend = _AXIS, "Chance to win before each move", "▲ a mistake, and its cost"
        if is_narrow(self):
            x, title, legend = 0, "Chance to win", "▲ a mistake"
        x = canvas.write(x, 0, title if model.exact else f"{title} (estimated)", palette.dim)
        if model.mistakes:
            canvas.write(x + 3, 0, legend, palette.bad)
        for y in range(1, height + 1):
            label = {1: f"{ceiling:.0%}", height: "0%"}.get(y, "")
            canvas.write(0, y, f"{label:>4} │", palette.dim)
        canvas.write(0, height + 1, "turn", palette.dim)
        step = min(8, room // len(curve)) or room / len(curve)
        slips = {bar: move.cost for bar, move in enumerate(model.moves) if move.cost}
        for bar in sorted(range(len(curve)), key=lambda bar: bar in slips):
            x, width = _AXIS + int(bar * step), max(1, int(step) - 1)
            colour = palette.bad if bar in slips else mix(palette.good, palette.table, 0.25)
            for level in range(height):
                least = 1 if level == 0 else 0
                eighths = min(8, max(least, round((curve[bar] / ceiling * height - level) * 8)))
                canvas.write(x, height - level, _BLOCKS[eighths] * width, colour)
            if bar in slips:
                cost = f"-{slips[bar] * 100:.{1 if width >= 5 and model.solo else 0}f}"
                if len(cost) <= width and float(cost):
                    canvas.write(x, height, cost, palette.table, on=palette.bad, bold=True)
        numbers = [*(str(move.turn) for move in model.moves), "end"]
        for x, label in _axis_labels(numbers, slips, step, room).items():
            canvas.write(_AXIS + x, height + 1, label, palette.bad if "▲" in label else palette.dim)


def _axis_labels(
    numbers: Sequence[str], slips: Collection[int], step: float, room: int
) -> dict[int, str]:
    """By column. Every mistake has its mark; then numbers go where they fit, a mistake's first."""
    labels = {int(bar * step): "▲" for bar in slips}
    for bar in sorted(range(len(numbers)), key=lambda bar: bar not in slips):
        x, label = int(bar * step), f"▲{numbers[bar]}" if bar in slips else numbers[bar]
        if bar not in slips and any(text.lstrip("▲") == label for text in labels.values()):
            continue  # a turn may hold several moves
        own = x if bar in slips else None
        others = ((at, at + len(text)) for at, text in labels.items() if at != own)
        end = x + len(label)
        if end <= room and all(end < start or stop < x for start, stop in others):
            labels[x] = label
    return labels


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
    DEFAULT_CSS = """
    Timeline { height: auto; margin-top: 1; }
    """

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
