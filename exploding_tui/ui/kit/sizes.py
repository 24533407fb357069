"""How much room the app needs and has, and the notice if that is too little."""

from textual.dom import DOMNode
from textual.geometry import Size

from exploding_tui.ui.art.canvas import Canvas, wrap
from exploding_tui.ui.kit.painted import Painted

NARROW, SHORT = Size(44, 30), Size(76, 22)
"""The two smallest terminals. Below the width of the second, the narrow layout is used."""
WIDTH_CLASSES = [
    (0, "-too-narrow"),
    (NARROW.width, "-narrow"),
    (SHORT.width, "-medium"),
    (110, "-wide"),
]


def smallest_sizes(touch: bool) -> tuple[Size, Size]:
    """A touch screen needs no row for the key bar."""
    spared = Size(0, 1 if touch else 0)
    return NARROW - spared, SHORT - spared


def height_classes(touch: bool) -> list[tuple[int, str]]:
    narrow, short = smallest_sizes(touch)
    return [(0, "-too-short"), (short.height, "-short"), (narrow.height, "-fair"), (38, "-tall")]


def size_classes(node: DOMNode) -> dict[str, bool]:
    """The two that fit the terminal now."""
    scales = WIDTH_CLASSES, height_classes(is_touched(node))
    return {
        max(step for step in scale if step[0] <= length)[1]: True
        for scale, length in zip(scales, node.app.size, strict=True)
    }


def is_too_small(size: Size, touch: bool = False) -> bool:
    return all(
        size.width < width or size.height < height for width, height in smallest_sizes(touch)
    )


def is_narrow(node: DOMNode) -> bool:
    return node.app.size.width < SHORT.width


def is_touched(node: DOMNode) -> bool:
    """Whether the player has a touch screen, whose page shows the shortcuts as buttons."""
    return node.app.has_class("-touch")


class TooSmall(Painted[str]):
    def __init__(self) -> None:
        super().__init__("Terminal too small.")

    def paint(self, canvas: Canvas, model: str) -> None:
        sizes = " or ".join(f"{w}×{h}" for w, h in smallest_sizes(is_touched(self)))
        lines = wrap(f"{model} Make it at least {sizes} to go on.", canvas.width)
        for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
            canvas.centre(y, line, self.palette.text)
