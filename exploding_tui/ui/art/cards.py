"""Cards, face up and face down, in three sizes, and a hand seen from across the table."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

from exploding_tui.art.palette import Palette, mix
from exploding_tui.art.pictures import ART, picture
from exploding_tui.art.sprites import Pixels, enlarged, sprite
from exploding_tui.art.stocks import BACK_COLOUR, BACK_PATTERN, BACK_STOCK, DIRE_STOCKS, stock
from exploding_tui.engine import Card
from exploding_tui.engine.cards import Cards
from exploding_tui.ui.art.canvas import DASHED, HEAVY, ROUND, Canvas


class CardSize(NamedTuple):
    width: int
    height: int


SMALL = CardSize(9, 6)
MEDIUM = CardSize(14, 9)
LARGE = CardSize(28, 16)


def largest_within(width: int, height: int) -> CardSize:
    return next((s for s in (LARGE, MEDIUM) if s.width <= width and s.height <= height), SMALL)


def card_picture(card: Card, size: CardSize) -> Pixels:
    pixels = sprite(picture(card, small=size == SMALL))
    return enlarged(pixels) if size == LARGE else pixels


@lru_cache(maxsize=256)
def card_face(card: Card, size: CardSize, selected: bool = False, covered: bool = False) -> Canvas:
    """A covered card has its name at the left edge, where it still shows."""
    colour = "#ffffff" if selected or card in DIRE_STOCKS else ART[card].colour
    canvas = Canvas(*size, stock(card))
    edge = colour if selected else mix(colour, stock(card), 0.35)
    canvas.frame(Region(0, 0, *size), edge, HEAVY if selected else ROUND)
    pixels = card_picture(card, size)
    canvas.pixels((size.width - len(pixels[0])) // 2, 1, pixels)
    name = " ".join(card.upper()) if size == LARGE else card.upper()
    if covered:
        canvas.write(1, size.height - 2, name, colour, bold=True)
    else:
        canvas.centre(size.height - 2, name, colour, bold=True)
    return canvas


@lru_cache(maxsize=64)
def card_back(size: CardSize, label: str = "") -> Canvas:
    canvas = Canvas(*size, BACK_STOCK)
    if label:
        canvas.paste(0, 0, card_back(size))
        canvas.centre((size.height - 1) // 2, f" {label} ", "#ffffff", on=BACK_STOCK, bold=True)
        return canvas
    canvas.frame(Region(0, 0, *size), BACK_COLOUR)
    width, height = size.width - 2, 2 * (size.height - 2)
    step = 2 if size.width < LARGE.width else 3

    def on_a_diamond(x: int, y: int) -> bool:
        return int(abs(x - (width - 1) / 2) + abs(y - (height - 1) / 2)) // step % 2 == 1

    rows = [
        [BACK_PATTERN if on_a_diamond(x, y) else None for x in range(width)] for y in range(height)
    ]
    canvas.pixels(1, 1, rows)
    return canvas


def empty_place(size: CardSize, palette: Palette, label: str = "") -> Canvas:
    canvas = Canvas(*size, palette.table)
    canvas.frame(Region(0, 0, *size), palette.line, DASHED)
    canvas.centre((size.height - 1) // 2, label, palette.dim)
    return canvas


def turned(card: Canvas, share: float, background: str) -> Canvas:
    """The card part-way through a flip, showing this share of its width."""
    width = max(2, round(card.width * share))
    canvas = Canvas(width, card.height, background)
    columns = [round(x * (card.width - 1) / (width - 1)) for x in range(width)]
    canvas.rows = [[row[x] for x in columns] for row in card.rows]
    return canvas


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
