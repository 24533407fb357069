"""Puts a portrait together: a backdrop, the figure, and a mood's features."""

from collections.abc import Iterator
from math import atan2, hypot, pi
from typing import NamedTuple

from exploding_tui.art.palette import brightness, greyed, mix
from exploding_tui.art.portraits.expressions import EXPRESSIONS
from exploding_tui.art.portraits.people import PEOPLE
from exploding_tui.art.portraits.rivals import RIVALS
from exploding_tui.art.sprites import Pixels, enlarged, sprite
from exploding_tui.narration.faces import Mood

FaceSize = tuple[int, int]
"""In a terminal's cells, each of which is two pixels tall."""
TINY, MEDIUM, LARGE = (7, 3), (12, 6), (24, 12)
FIGURES = RIVALS | PEOPLE
BLACK, WHITE = "#0e0c14", "#ffffff"
_FIRE = ("#ffffff", "#ffdd4a", "#ff8c2e", "#f2454f")
_GOLD = "#ffc42e"
_ASHES = "#33313f"


class _Features(NamedTuple):
    column: int
    """Of an expression's sheet."""
    corner: tuple[int, int]


_FEATURES = {
    LARGE: _Features(0, (3, 8)),
    MEDIUM: _Features(1, (1, 4)),
    TINY: _Features(2, (0, 2)),
}


def portrait(face: str, mood: Mood, size: FaceSize) -> list[list[str]]:
    picture = featureless(face, mood, size)
    column, (left, top) = _FEATURES[size]
    for x, y, colour in _dots(_cut(EXPRESSIONS[mood].sheet, column)):
        row, x = picture[top + y], left + x
        row[x] = ink_on(row[x]) if colour == BLACK else colour
    return picture


def featureless(face: str, mood: Mood, size: FaceSize) -> list[list[str]]:
    picture = [
        [_backdrop(FIGURES[face].backdrop, mood, size, x, y) for x in range(size[0])]
        for y in range(2 * size[1])
    ]
    figure = figure_of(face, size)
    if size == LARGE:
        for x, y in _outline(figure):
            picture[y][x] = mix(picture[y][x], BLACK, 0.6)
    for x, y, colour in _dots(_shaded(figure) if size == LARGE else figure):
        picture[y][x] = _complexion(colour, mood)
    return picture


def figure_of(face: str, size: FaceSize) -> Pixels:
    figure = _cut(FIGURES[face].sheet, 1 if size == TINY else 0)
    return enlarged(figure) if size == LARGE else figure


def ink_on(colour: str) -> str:
    return WHITE if brightness(colour) < 0.3 else BLACK


def _backdrop(colour: str, mood: Mood, size: FaceSize, x: int, y: int) -> str:
    across, down = (x + 0.5) / size[0] - 0.5, (y + 0.5) / size[1] / 2 - 0.5
    on_a_ray = round(atan2(down, across) * 8 / pi) % 2
    if mood == "exploding":
        reach = hypot(across, down) * 5.5 - on_a_ray * 0.8
        return _FIRE[min(max(int(reach), 0), len(_FIRE) - 1)]
    if mood == "winning":
        return colour if on_a_ray else _GOLD
    return _ASHES if mood == "out" else colour


def _complexion(colour: str, mood: Mood) -> str:
    if mood == "exploding":
        return mix(colour, BLACK, 0.75)
    if mood == "out":
        return mix(greyed(colour), "#8b90a8", 0.55)
    return colour


def _shaded(figure: Pixels) -> Pixels:
    """Lit from the upper left."""

    def shade(x: int, y: int, colour: str) -> str:
        if _is_clear(figure, x + 1, y) or _is_clear(figure, x, y + 1):
            return mix(colour, "#301848", 0.22)
        return mix(colour, WHITE, 0.22) if _is_clear(figure, x, y - 1) else colour

    return [[c and shade(x, y, c) for x, c in enumerate(row)] for y, row in enumerate(figure)]


def _outline(figure: Pixels) -> set[tuple[int, int]]:
    steps = ((-1, 0), (1, 0), (0, -1), (0, 1))
    around = {(x + dx, y + dy) for x, y, _ in _dots(figure) for dx, dy in steps}
    return {(x, y) for x, y in around if _is_clear(figure, x, y)}


def _is_clear(figure: Pixels, x: int, y: int) -> bool:
    return 0 <= y < len(figure) and 0 <= x < len(figure[y]) and figure[y][x] is None


def _dots(pixels: Pixels) -> Iterator[tuple[int, int, str]]:
    return ((x, y, c) for y, row in enumerate(pixels) for x, c in enumerate(row) if c)


def _cut(sheet: str, column: int) -> Pixels:
    """One of the pictures that stand side by side."""
    rows = (line.split() for line in sheet.splitlines())
    return sprite(" ".join(row[column] for row in rows if column < len(row)))
