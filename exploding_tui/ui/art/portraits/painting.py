"""A portrait in a terminal's cells."""

from functools import lru_cache

from textual.geometry import Size

from exploding_tui.narration.moods import Mood
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.palette import Palette
from exploding_tui.ui.art.portraits.studio import portrait


def paint_face(
    canvas: Canvas, x: int, y: int, face: str, mood: Mood, size: Size, palette: Palette
) -> None:
    """`face` is one of those that `faces_at` gives."""
    canvas.paste(x, y, _tile(face, mood, size, palette))


@lru_cache(maxsize=256)
def _tile(face: str, mood: Mood, size: Size, palette: Palette) -> Canvas:
    tile = Canvas(*size, palette.table)
    tile.pixels(0, 0, portrait(face, mood, size))
    return tile
