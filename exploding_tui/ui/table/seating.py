"""How the rivals' panels are arranged, and how large a face each can have."""

from typing import Literal, NamedTuple

from textual.geometry import Region, Size

from exploding_tui.ui.art.portraits import LARGE, MEDIUM, TINY

Occasion = Literal["game", "open_hands", "replay"]
"""Some games show the rivals' few cards from the start, and a replay may show whole hands."""

NO_FACE = Size(0, 0)
FRAME = 2
"""The rows that a frame takes."""
_NARROWEST_RACK, _RACK_OF_FIVE = 36, 50
_NARROWEST_BESIDE_A_RACK = 34


class Style(NamedTuple):
    face: Size
    panel: Size
    """The least width, with the gap to the next panel, and the height."""
    is_framed: bool = True
    is_stacked: bool = False
    """The words are under the face."""
    is_listed: bool = False
    """The panel is a line of a list, as wide as the table."""


class Seating(NamedTuple):
    style: Style
    rows: int
    rack_rows: int = 0
    """Beneath each panel, for the seat's charms and habit."""
    rack_width: int = 0
    """Or else they are beside it."""

    @property
    def face(self) -> Size:
        return self.style.face

    @property
    def height(self) -> int:
        return self.rows * (self.style.panel.height + self.rack_rows)

    def split(self, place: Region) -> tuple[Region, Region]:
        """A seat's place, as its panel and its rack."""
        if self.rack_width:
            panel, rack = place.split_vertical(-self.rack_width)
            return panel, rack.shrink((0, 0, 0, 1))
        return place.split_horizontal(place.height - self.rack_rows)


NO_SEATS = Seating(Style(NO_FACE, Size(0, 0)), rows=1)
_FOR_PLAY = (
    Style(LARGE, Size(46, 14)),
    Style(LARGE, Size(29, 17), is_stacked=True),
    Style(MEDIUM, Size(29, 8)),
    Style(MEDIUM, Size(17, 10), is_stacked=True),
    Style(TINY, Size(25, 5)),
    Style(TINY, Size(18, 3), is_framed=False),
    Style(TINY, Size(10, 5), is_framed=False, is_stacked=True),
)
_FOR_OPEN_HANDS = (
    Style(LARGE, Size(54, 14)),
    Style(LARGE, Size(29, 19), is_stacked=True),
    Style(MEDIUM, Size(37, 8)),
    Style(MEDIUM, Size(22, 12), is_stacked=True),
    Style(TINY, Size(33, 5)),
)
_STYLES: dict[Occasion, tuple[Style, ...]] = {
    "game": _FOR_PLAY,
    "open_hands": (*_FOR_OPEN_HANDS, Style(TINY, Size(37, 3), is_framed=False)),
    "replay": (*_FOR_OPEN_HANDS, Style(TINY, Size(70, 3), is_framed=False)),
}


def best_seating(
    count: int, room: Size, narrow: bool, occasion: Occasion, rack_rows: int = 0
) -> Seating:
    """The largest faces that fit, in as few rows as will hold them. Failing that, no faces."""
    for style in _STYLES[occasion]:
        if across := (room.width - 1) // style.panel.width:
            seating = _with_racks(Seating(style, -(-count // across)), count, room, rack_rows)
            if seating.rows <= 2 and seating.height <= room.height:
                return seating
    shows_hands, least = occasion != "game", 2 if narrow else 1
    if shows_hands and count * (least + rack_rows) <= room.height:
        height = min(2, room.height // count - rack_rows)
        listed = Style(NO_FACE, Size(0, height), is_framed=False, is_listed=True)
        return Seating(listed, count, rack_rows)
    rows = min(3, -(-count // 3)) if narrow else 1 if count <= 5 else 2
    height = max(2, min(4, room.height // rows - rack_rows))
    style = Style(NO_FACE, Size(0, height), is_framed=height > 3 and not shows_hands)
    return Seating(style, rows, rack_rows)


def _with_racks(seating: Seating, count: int, room: Size, rack_rows: int) -> Seating:
    """Beside the panels, where they cost no rows, if there is room."""
    place = (room.width - 1) // -(-count // seating.rows) - 1
    spare = place - max(seating.style.panel.width, _NARROWEST_BESIDE_A_RACK)
    if rack_rows and spare >= _NARROWEST_RACK:
        return seating._replace(rack_width=min(spare, max(_RACK_OF_FIVE, place * 2 // 5)))
    return seating._replace(rack_rows=rack_rows)


def style_filling(room: Size) -> Style:
    """For one panel by itself."""
    face = LARGE if room.height > LARGE.height else MEDIUM
    return Style(face, room, is_stacked=room.height > face.height + FRAME)
