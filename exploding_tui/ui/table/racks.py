"""A seat's charms and habit, as pictures or as names, in whatever room they are given."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from textual.geometry import Region, Size
from textual.message import Message

from exploding_tui.art.palette import Palette, mix
from exploding_tui.art.stocks import charm_colour
from exploding_tui.present.charms import HeldCharm, Rack
from exploding_tui.ui.art.canvas import Canvas, clip
from exploding_tui.ui.art.charms import charm_picture
from exploding_tui.ui.art.plaques import ground
from exploding_tui.ui.kit.painted import Painted

PICTURED = Size(9, 4)
"""The least room for one charm with its picture."""
USUAL_NAME_WIDTH = 11
_WIDEST_PICTURED = 13
_INK, _SPENT = "#14121c", "#8a85a3"


class RackTouched(Message):
    """A click on a charm, or with None on a habit."""

    def __init__(self, seat: int, charm: str | None) -> None:
        super().__init__()
        self.seat, self.charm = seat, charm


class Spot(NamedTuple):
    charm: HeldCharm
    place: Region
    label: str


class OwnRack(Painted[Rack]):
    def paint(self, canvas: Canvas, model: Rack) -> None:
        paint_rack(canvas, self.size.region, model, self.palette)

    def spots(self) -> Sequence[Spot]:
        return spots_in(self.size.region, self.model) if self.model else ()


def paint_rack(canvas: Canvas, room: Region, rack: Rack, palette: Palette) -> None:
    if habit := _split(room, rack)[0]:
        named = f"Habit: {rack.habit}"
        x = habit.x
        if len(named) <= habit.width:
            x = canvas.write(x, habit.y, "Habit: ", palette.dim)
        canvas.write(x, habit.y, clip(rack.habit, habit.width), palette.accent)
        canvas.link(habit, partial(RackTouched, rack.seat, None))
    for spot in spots_in(room, rack):
        canvas.paste(spot.place.x, spot.place.y, charm_tile(spot))
        canvas.link(spot.place, partial(RackTouched, rack.seat, spot.charm.name))


@lru_cache(maxsize=64)
def spots_in(room: Region, rack: Rack) -> tuple[Spot, ...]:
    room = _split(room, rack)[1]
    if not (room and rack.charms):
        return ()
    return tuple(_pictured(rack.charms, room, is_centred=not rack.habit)) or _named(
        rack.charms, room
    )


@lru_cache(maxsize=128)
def charm_tile(spot: Spot, glare: float = 0.0) -> Canvas:
    """A lit charm has its colours turned about. `glare` is how near to white it is, up to 1."""
    charm, (width, height) = spot.charm, spot.place.size
    colour = _SPENT if charm.uses_left == 0 and not charm.is_lit else charm_colour(charm.name)
    bright = mix(colour, "#ffffff", glare)
    canvas = Canvas(width, height, mix(ground(colour), bright, max(glare, 0.3 * charm.is_lit)))
    if height > 1:
        pixels = charm_picture(charm.name, large=False)
        if colour == _SPENT:
            pixels = [[each and mix(each, ground(colour), 0.6) for each in row] for row in pixels]
        canvas.pixels((width - len(pixels[0])) // 2, 0, pixels)
        for y, pip in enumerate(charm.pips):
            canvas.write(width - 1, y, pip, colour)
    if charm.is_lit:
        canvas.fill(Region(0, height - 1, width, 1), bright)
    label = spot.label
    if charm.is_lit and len(label) < width:
        label = f"★{label}".ljust(len(label) + 2)[:width]
    canvas.centre(height - 1, label, _INK if charm.is_lit else colour, bold=colour != _SPENT)
    return canvas


def _split(room: Region, rack: Rack) -> tuple[Region, Region]:
    """For the habit, and for the charms. On one row they share, and the charms get enough."""
    if not rack.habit:
        return Region(), room
    if room.height > 1:
        return room.split_horizontal(1)
    fair = max(room.width // 2, room.width - len("Abc ") * len(rack.charms))
    width = min(len(rack.habit) + 1, fair, max(0, room.width - 2 * len(rack.charms)))
    habit, charms = room.split_vertical(width if rack.charms else room.width)
    return habit.shrink((0, 1 if rack.charms else 0, 0, 0)), charms


def _pictured(charms: Sequence[HeldCharm], room: Region, is_centred: bool) -> Iterator[Spot]:
    """None, unless all fit."""
    across = min(len(charms), (room.width + 1) // (PICTURED.width + 1))
    if not across or -(-len(charms) // across) * PICTURED.height > room.height:
        return
    width = min(_WIDEST_PICTURED, (room.width + 1) // across - 1)
    left = room.x + (room.width + 1 - across * (width + 1)) // 2 * is_centred
    for index, charm in enumerate(charms):
        row, column = divmod(index, across)
        x, y = left + column * (width + 1), room.y + row * PICTURED.height
        yield Spot(charm, Region(x, y, width, PICTURED.height), _shortened(charm, width))


def _named(charms: Sequence[HeldCharm], room: Region) -> tuple[Spot, ...]:
    """They give up their margins, then letters, then their uses, and last the gaps between."""
    longest = max(len(charm.title) for charm in charms)
    forms = (
        (longest, 2, True, 1),
        *((letters, 0, True, 1) for letters in range(longest, 2, -1)),
        *((letters, 0, False, 1) for letters in (3, 2, 1)),
        (1, 0, False, 0),
    )
    for letters, margin, has_pips, gap in forms:
        x, y, spots = 0, 0, []
        for charm in charms:
            label = _shortened(charm, letters) + (charm.pips if has_pips else "")
            width = len(label) + margin
            if x and x + width > room.width:
                x, y = 0, y + 1
            spots.append(Spot(charm, Region(room.x + x, room.y + y, width, 1), label))
            x += width + gap
        if all(room.contains_region(spot.place) for spot in spots):
            break
    return tuple(spot for spot in spots if room.contains_region(spot.place))


def _shortened(charm: HeldCharm, letters: int) -> str:
    return charm.title if len(charm.title) <= letters else charm.name.capitalize()[:letters]
