"""A hand with too many kinds to fan out, as a grid of named tiles."""

from collections.abc import Iterator

from textual.geometry import Region

from exploding_tui.engine import Card
from exploding_tui.ui.art.canvas import HEAVY, ROUND, Canvas
from exploding_tui.ui.art.cards import stock
from exploding_tui.ui.art.palette import mix
from exploding_tui.ui.art.pictures import ART

_WIDTH = 11
_BOXED = 3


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
