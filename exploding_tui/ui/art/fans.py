"""A hand seen from across the table."""

from textual.geometry import Size

from exploding_tui.engine.cards import Cards
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.cards import BACK_COLOUR, MEDIUM, SMALL, CardSize, card_back, card_face
from exploding_tui.ui.art.palette import Palette
from exploding_tui.ui.art.pictures import ART


def fan(count: int, known: Cards, room: Size, palette: Palette) -> Canvas:
    """The known cards show their faces or their colours. It is only as tall as it needs to be."""
    hidden = count - len(known)
    for size in (MEDIUM, SMALL):
        least = len(known) * size.width + (size.width + 2 * (hidden - 1) if hidden else 0)
        if count and size.height <= room.height and least <= room.width:
            return _as_cards(hidden, known, size, room.width, palette)
    colours = [palette.ink(c) for c in [BACK_COLOUR] * hidden + [ART[k].colour for k in known]]
    across = max(1, (room.width + 1) // 3)
    rows = -(-count // across)
    if 2 * rows <= room.height:
        canvas = Canvas(room.width, 2 * rows, palette.table)
        for index, colour in enumerate(colours):
            row, column = divmod(index, across)
            canvas.pixels(3 * column, 2 * row, [[colour] * 2] * 3)
        return canvas
    canvas = Canvas(room.width, min(1, room.height) if count <= room.width else 0, palette.table)
    for x, colour in enumerate(colours):
        canvas.write(x, 0, "▊", colour)
    return canvas


def _as_cards(hidden: int, known: Cards, size: CardSize, width: int, palette: Palette) -> Canvas:
    canvas = Canvas(width, size.height, palette.table)
    spread = width - (len(known) + 1) * size.width
    step = min(size.width // 2, spread // max(1, hidden - 1))
    for index in range(hidden):
        canvas.paste(index * step, 0, card_back(size))
    left = (hidden - 1) * step + size.width if hidden else 0
    for index, card in enumerate(known):
        canvas.paste(left + index * size.width, 0, card_face(card, size))
    return canvas
