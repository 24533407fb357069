"""The chance of winning, move by move."""

from exploding_tui.analysis.review import Review
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.palette import mix
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.room import is_narrow

_AXIS = 6
_BLOCKS = " ▁▂▃▄▅▆▇█"


class ReviewChart(Painted[Review]):
    """Each bar has its move's number beneath it, where there is room, and a mistake its cost."""

    def paint(self, canvas: Canvas, model: Review) -> None:
        palette, curve = self.palette, model.curve
        height, room = canvas.height - 2, canvas.width - _AXIS
        if height < 2 or room < 1:
            return
        x, title, legend = _AXIS, "Chance to win before each move", "▲ a mistake, and its cost"
        if is_narrow(self):
            x, title, legend = 0, "Chance to win", "▲ a mistake"
        x = canvas.write(x, 0, title if model.exact else f"{title} (simulated)", palette.dim)
        if model.mistakes:
            canvas.write(x + 3, 0, legend, palette.bad)
        for y in range(1, height + 1):
            label = {1: "100%", height: "0%"}.get(y, "")
            canvas.write(0, y, f"{label:>4} │", palette.dim)
        canvas.write(0, height + 1, "move", palette.dim)
        step = min(8, room // len(curve)) or room / len(curve)
        slips = {slip.number: slip.cost for slip in model.mistakes}
        for number in sorted(range(1, len(curve) + 1), key=lambda number: number in slips):
            x, width = _AXIS + int((number - 1) * step), max(1, int(step) - 1)
            colour = palette.bad if number in slips else mix(palette.good, palette.table, 0.25)
            for level in range(height):
                least = 1 if level == 0 else 0
                eighths = min(8, max(least, round((curve[number - 1] * height - level) * 8)))
                canvas.write(x, height - level, _BLOCKS[eighths] * width, colour)
            label = "end" if number == len(curve) else str(number)
            if number in slips:
                canvas.write(x, height + 1, f"▲{label}" if len(label) < width else "▲", palette.bad)
                cost = f"-{slips[number] * 100:.{0 if width < 5 else 1}f}"
                if len(cost) <= width:
                    canvas.write(x, height, cost, palette.table, on=palette.bad, bold=True)
            elif len(label) <= width:
                canvas.write(x, height + 1, label, palette.dim)
