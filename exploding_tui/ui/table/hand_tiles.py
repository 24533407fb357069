"""A hand with too many kinds to fan out, as a grid of named tiles."""

from collections.abc import Iterator, Sequence

from textual.geometry import Region

from exploding_tui.art.palette import mix
from exploding_tui.art.pictures import ART
from exploding_tui.art.stocks import stock
from exploding_tui.engine import Card
from exploding_tui.ui.art.canvas import HEAVY, ROUND, Canvas

_WIDTH = 11
_BOXED = 3


def height_for_a_finger(narrow: bool) -> int:
    """The rows that make 32 pixels. A phone on its side has the smaller type."""
    return 2 if narrow else _BOXED


def tile_height(count: int, room: Region) -> int:
    rows = -(-count // max(1, room.width // _WIDTH))
    return max(1, min(_BOXED, room.height // rows))


def tile_places(count: int, room: Region) -> Iterator[Region]:
    height = tile_height(count, room)
    rows = -(-count // max(1, room.width // _WIDTH))
    columns = -(-count // rows)
    left = room.x + (room.width - columns * _WIDTH + 1) // 2
    top = room.bottom - rows * height
    for index in range(count):
        row, column = divmod(index, columns)
        yield Region(left + column * _WIDTH, top + row * height, _WIDTH - 1, height)


def packed_places(kinds: Sequence[Card], room: Region, height: int) -> list[Region] | None:
    """Tiles as narrow as their names allow, so that they can be this tall. None if none fit."""
    margin = 2 if height == _BOXED else 1
    widths = [len(card) + margin for card in kinds]
    # The narrowest rows that hold them all are the most even.
    for row_width in range(max(widths), room.width + 1):
        if len(rows := _wrapped(widths, row_width)) * height <= room.height:
            top = room.bottom - len(rows) * height
            return [
                place
                for index, row in enumerate(rows)
                for place in _spread(row, Region(room.x, top + index * height, room.width, height))
            ]
    return None


def _wrapped(widths: list[int], row_width: int) -> list[list[int]]:
    rows: list[list[int]] = [[]]
    for width in widths:
        if sum(rows[-1]) + width > row_width:
            rows.append([])
        rows[-1].append(width)
    return rows


def _spread(widths: list[int], row: Region) -> Iterator[Region]:
    each, odd = divmod(row.width - sum(widths), len(widths))
    x = row.x
    for index, least in enumerate(widths):
        width = least + each + (index < odd)
        yield Region(x, row.y, width, row.height)
        x += width


def tile(card: Card, place: Region, count: int, key: str, selected: bool) -> Canvas:
    canvas = Canvas(*place.size, stock(card))
    colour = "#ffffff" if selected else ART[card].colour
    times = f"×{count}" if count > 1 else ""
    if place.height == _BOXED:
        edge = colour if selected else mix(colour, stock(card), 0.35)
        canvas.frame(place.reset_offset, edge, HEAVY if selected else ROUND)
        canvas.write(1, 0, times, "#ffffff", bold=True)
        canvas.centre(1, card.upper(), colour, bold=True)
        canvas.centre(2, f" {key} " if key else "", "#ffffff", bold=True)
        return canvas
    canvas.write(0, 0, "▶" if selected else "", colour)
    x = canvas.write(1, 0, card.upper(), colour, bold=True)
    if place.height > 1:
        canvas.write(1, 1, f"{times} {key}".strip(), "#ffffff", bold=True)
    elif (x := canvas.write(x, 0, times, "#ffffff")) + len(key) < place.width:
        canvas.write(x + 1, 0, key, "#ffffff", bold=True)
    return canvas
