"""The chance of winning, move by move."""

from exploding_tui.analysis.review import Review
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.palette import mix
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.room import is_narrow

_AXIS = 6
_CEILINGS = (0.25, 0.5)
"""At a full table, a loser's chances would be too low to tell apart."""
_BLOCKS = " ▁▂▃▄▅▆▇█"


class ReviewChart(Painted[Review]):
    """Each bar has its move's number beneath it, where there is room, and a mistake its cost."""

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
        canvas.write(0, height + 1, "move", palette.dim)
        step = min(8, room // len(curve)) or room / len(curve)
        slips = {bar: move.cost for bar, move in enumerate(model.moves) if move.cost}
        labels = [*(str(move.number) for move in model.moves), "end"]
        for bar in sorted(range(len(curve)), key=lambda bar: bar in slips):
            x, width = _AXIS + int(bar * step), max(1, int(step) - 1)
            colour = palette.bad if bar in slips else mix(palette.good, palette.table, 0.25)
            for level in range(height):
                least = 1 if level == 0 else 0
                eighths = min(8, max(least, round((curve[bar] / ceiling * height - level) * 8)))
                canvas.write(x, height - level, _BLOCKS[eighths] * width, colour)
            label = labels[bar]
            if bar in slips:
                canvas.write(x, height + 1, f"▲{label}" if len(label) < width else "▲", palette.bad)
                cost = f"-{slips[bar] * 100:.{1 if width >= 5 and model.solo else 0}f}"
                if len(cost) <= width:
                    canvas.write(x, height, cost, palette.table, on=palette.bad, bold=True)
            elif len(label) < step:
                canvas.write(x, height + 1, label, palette.dim)
