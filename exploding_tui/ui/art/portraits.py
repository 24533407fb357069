"""A portrait in a terminal's cells: in half blocks, or typed in ASCII."""

from functools import lru_cache

from textual.geometry import Offset, Size

from exploding_tui.art.palette import Palette, mix
from exploding_tui.art.portraits import compose
from exploding_tui.art.portraits.compose import (
    BLACK,
    featureless,
    figure_of,
    ink_on,
    portrait,
)
from exploding_tui.art.portraits.expressions import EXPRESSIONS
from exploding_tui.narration.faces import Mood
from exploding_tui.ui.art.canvas import Canvas

TINY, MEDIUM, LARGE = Size(*compose.TINY), Size(*compose.MEDIUM), Size(*compose.LARGE)
_LEFT_EYES = {TINY: Offset(2, 1), MEDIUM: Offset(4, 3), LARGE: Offset(6, 5)}
_MOUTHS = {TINY: Offset(2, 2), MEDIUM: Offset(4, 4), LARGE: Offset(9, 9)}
"""Where typed features begin. The right side mirrors the left."""


def paint_face(
    canvas: Canvas, x: int, y: int, face: str, mood: Mood, size: Size, palette: Palette
) -> None:
    """`face` is one of those that `faces_at` gives."""
    tile = _typed(face, mood, size) if palette.ascii_only else _in_blocks(face, mood, size)
    canvas.paste(x, y, tile)


@lru_cache(maxsize=256)
def _in_blocks(face: str, mood: Mood, size: Size) -> Canvas:
    tile = Canvas(*size, BLACK)
    tile.pixels(0, 0, portrait(face, mood, size))
    return tile


@lru_cache(maxsize=256)
def _typed(face: str, mood: Mood, size: Size) -> Canvas:
    """The figure's edge is typed too, so that it shows on a terminal with no colours."""
    tile, picture = Canvas(*size, BLACK), featureless(face, mood, size)
    figure = figure_of(face, size)
    for y in range(size.height):
        for x in range(size.width):
            row = 2 * y + 1 if figure[2 * y + 1][x] else 2 * y
            beside = figure[row][max(0, x - 1) : x + 2]
            inside = y > 0 and len(beside) == 3 and all(beside) and figure[row - 2][x]
            glyph = "#" if figure[row][x] and not inside else " "
            colour = picture[row][x]
            tile.write(x, y, glyph, mix(colour, BLACK, 0.25), on=colour)

    def feature(x: int, y: int, text: str) -> None:
        for column, glyph in enumerate(text, x):
            tile.write(column, y, glyph, ink_on(picture[2 * y + 1][column]), bold=True)

    expression, (x, y) = EXPRESSIONS[mood], _LEFT_EYES[size]
    eye = f"({expression.eye})" if size == LARGE else expression.eye
    feature(x, y, eye)
    feature(size.width - x - len(eye), y, eye)
    (left, middle, right), (x, y) = tuple(expression.mouth), _MOUTHS[size]
    feature(x, y, left + middle * (size.width - 2 * x - 2) + right)
    return tile
