"""The notice that stands in for a screen while the terminal is too small for it."""

from textual.geometry import Size

from exploding_tui.ui.art.canvas import Canvas, wrap
from exploding_tui.ui.kit.painted import Painted

SMALLEST = Size(76, 22)


def is_too_small(size: Size) -> bool:
    return size.width < SMALLEST.width or size.height < SMALLEST.height


class TooSmall(Painted[Size]):
    def paint(self, canvas: Canvas, model: Size) -> None:
        text = f"Terminal too small. Make it {model.width}×{model.height} or larger to go on."
        lines = wrap(text, canvas.width)
        for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
            canvas.centre(y, line, self.palette.text)
