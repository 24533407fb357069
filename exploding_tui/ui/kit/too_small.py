"""The notice that stands in for a screen while the terminal is too small for it."""

from exploding_tui.ui.art.canvas import Canvas, wrap
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.sizes import is_touched, smallest_sizes


class TooSmall(Painted[str]):
    def __init__(self) -> None:
        super().__init__("Terminal too small.")

    def paint(self, canvas: Canvas, model: str) -> None:
        sizes = " or ".join(f"{w}×{h}" for w, h in smallest_sizes(is_touched(self)))
        lines = wrap(f"{model} Make it at least {sizes} to go on.", canvas.width)
        for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
            canvas.centre(y, line, self.palette.text)
