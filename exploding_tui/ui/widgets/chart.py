"""The chance of winning, move by move."""

from typing import NamedTuple

from exploding_tui.analysis.review import Review
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.theme import mix
from exploding_tui.ui.widgets.painted import Painted

_AXIS = 6
_BLOCKS = " ▁▂▃▄▅▆▇█"


class Plot(NamedTuple):
    review: Review
    cursor: int | None = None


class ReviewChart(Painted[Plot]):
    """A mistake is marked under its bar, with its cost in points where there is room."""

    def paint(self, canvas: Canvas, model: Plot) -> None:
        palette, review = self.palette, model.review
        height, room, curve = canvas.height - 2, canvas.width - _AXIS, review.curve
        if height < 2 or room < 1:
            return
        title = "Chance to win, move by move" + ("" if review.exact else " (simulated)")
        canvas.write(_AXIS, 0, title, palette.dim)
        for y in range(1, height + 1):
            label = {1: "100%", height: "0%"}.get(y, "")
            canvas.write(0, y, f"{label:>4} │", palette.dim)
        step = min(6, room // len(curve)) or room / len(curve)
        costs = {slip.number - 1: slip.cost for slip in review.mistakes}
        for index in sorted(range(len(curve)), key=lambda index: index in costs):
            x, width = _AXIS + int(index * step), max(1, int(step) - 1)
            colour = palette.bad if index in costs else mix(palette.good, palette.table, 0.25)
            colour = palette.accent if index == model.cursor else colour
            for level in range(height):
                eighths = min(8, max(level == 0, round((curve[index] * height - level) * 8)))
                canvas.write(x, height - level, _BLOCKS[eighths] * width, colour)
            if index in costs:
                points = f"▲{costs[index] * 100:.{0 if width < 5 else 1}f}"
                canvas.write(x, height + 1, points if len(points) <= width else "▲", palette.bad)
            elif index == model.cursor:
                canvas.write(x, height + 1, "●", palette.accent)
