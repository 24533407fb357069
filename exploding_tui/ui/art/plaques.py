"""A picture on a dark ground, so that it reads on a light table too."""

from textwrap import wrap

from textual.geometry import Region

from exploding_tui.art.palette import mix
from exploding_tui.art.sheets import Group, sheet_picture
from exploding_tui.art.sprites import Pixels, enlarged
from exploding_tui.ui.art.canvas import HEAVY, Canvas
from exploding_tui.ui.art.cards import LARGE, SMALL, CardSize

_DOUBLE = "╔╗╚╝═║"
_DARK = "#14121c"
_PLATE_ROWS = 2
_LONG_WORDS = {
    "Butterfingers": "Butter-fingers",
    "Lighthouse": "Light-house",
    "Pickpocket": "Pick-pocket",
}
"""Where to break those that are wider than a small plaque."""


def ground(colour: str) -> str:
    return mix(colour, _DARK, 0.82)


def tile(pixels: Pixels, colour: str) -> Canvas:
    """Just the picture, with a column of ground on each side: 14x6 cells or 9x3."""
    canvas = Canvas(len(pixels[0]) + 2, len(pixels) // 2, ground(colour))
    canvas.pixels(1, 0, pixels)
    return canvas


def plaque(
    group: Group,
    name: str,
    size: CardSize,
    colour: str,
    title: str,
    *,
    caption: str = "",
    crest: str = "",
    selected: bool = False,
) -> Canvas:
    """It is the size of a card, but has a double frame and stands on a solid name plate.

    The crest is in the top edge. The caption is under the title, if that leaves it a row.
    """
    canvas = Canvas(*size, ground(colour))
    edge = "#ffffff" if selected else colour
    canvas.frame(Region(0, 0, *size), edge, HEAVY if selected else _DOUBLE)
    if crest:
        canvas.centre(0, f" {crest} ", edge, bold=True)
    pixels = sheet_picture(group, name, size != SMALL)
    pixels = enlarged(pixels) if size == LARGE else pixels
    canvas.pixels((size.width - len(pixels[0])) // 2, 1, pixels)
    top = size.height - _PLATE_ROWS
    canvas.fill(Region(0, top, size.width, _PLATE_ROWS), edge)
    lines = wrap(_LONG_WORDS.get(title, title) if len(title) > size.width else title, size.width)
    for row, line in enumerate(lines, top):
        canvas.centre(row, line, _DARK, bold=True)
    if len(lines) < _PLATE_ROWS:
        canvas.centre(top + 1, caption, _DARK)
    return canvas
