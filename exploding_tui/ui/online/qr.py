"""A link as a QR code, dark on light whatever the theme."""

from functools import lru_cache
from typing import NamedTuple

import segno
from textual.app import ComposeResult
from textual.geometry import Region

from exploding_tui.art.sprites import Pixels
from exploding_tui.present.notes import Note
from exploding_tui.ui.art.canvas import Canvas, wrap
from exploding_tui.ui.kit.bars import Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.notes import Notes
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.sizes import is_narrow

_DARK, _LIGHT = "#000000", "#ffffff"
_QUIET_ZONES = (4, 3, 2)  # the standard asks for four modules, and readers manage with two


class Code(NamedTuple):
    link: str
    ascii_only: bool
    if_too_big: str


class QrCode(Painted[Code]):
    def paint(self, canvas: Canvas, model: Code) -> None:
        for quiet in _QUIET_ZONES:
            picture = _picture(model.link, quiet, model.ascii_only)
            if picture.width <= canvas.width and picture.height <= canvas.height:
                left, top = canvas.width - picture.width, canvas.height - picture.height
                canvas.paste(left // 2, top // 2, picture)
                return
        needs = f"The QR code needs {picture.width} columns and {picture.height + 2} rows."
        lines = wrap(f"{needs} {model.if_too_big}", canvas.width - 4)
        for y, line in enumerate(lines, (canvas.height - len(lines)) // 2):
            canvas.centre(y, line, self.palette.dim)


class QrScreen(Page):
    BACK = "Back"
    DEFAULT_CSS = """
    QrScreen Notes { display: none; }
    QrScreen.-narrow Notes { display: block; }
    """

    def __init__(self, context: Context, link: str) -> None:
        super().__init__(context)
        self._link = link

    def body(self) -> ComposeResult:
        advice = "Make the window larger, or its type smaller."
        yield QrCode(Code(self._link, self.context.settings.ascii, advice))
        yield Notes((Note(self._link, "good"),))

    def heading(self) -> Title:
        return Title("Scan", "" if is_narrow(self) else self._link)


@lru_cache(maxsize=8)
def _picture(link: str, quiet: int, ascii_only: bool) -> Canvas:
    """Without half blocks, a module is two blank cells of its colour."""
    modules = segno.make_qr(link, error="L").matrix_iter(border=quiet)
    rows = [[_DARK if dark else _LIGHT for dark in row] for row in modules]
    if not ascii_only:
        pixels: Pixels = [*rows, [_LIGHT] * len(rows)]  # its side is odd
        canvas = Canvas(len(rows), len(pixels) // 2, _LIGHT)
        canvas.pixels(0, 0, pixels)
        return canvas
    canvas = Canvas(2 * len(rows), len(rows), _LIGHT)
    for y, row in enumerate(rows):
        for x, colour in enumerate(row):
            canvas.fill(Region(2 * x, y, 2, 1), colour)
    return canvas
