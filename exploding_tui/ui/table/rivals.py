"""The row of the other seats, and the viewer's own."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from textual.geometry import Region
from textual.message import Message

from exploding_tui.engine.order import Direction
from exploding_tui.present.charms import Rack
from exploding_tui.present.scene import Rival
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.table.racks import Spot, paint_rack, spots_in
from exploding_tui.ui.table.seat_panel import seat_panel
from exploding_tui.ui.table.seating import Seating, style_filling

_UPRIGHT = {"→": "↓", "←": "↑", "": ""}

ARROWS: dict[Direction, str] = {1: "→", -1: "←"}


class Seats(NamedTuple):
    rivals: tuple[Rival, ...]
    arrow: str
    """The direction of play, where it can change."""
    racks: tuple[Rack, ...] = ()


class Rivals(Painted[Seats]):
    class Touched(Message):
        def __init__(self, seat: int) -> None:
            super().__init__()
            self.seat = seat

    seating: Seating

    def paint(self, canvas: Canvas, model: Seats) -> None:
        for rack, room in self._racks():
            paint_rack(canvas, room, rack, self.palette)
        for rival, whole in self._places():
            place = self.seating.split(whole)[0]
            panel = seat_panel(rival, place.size, self.seating.style, self.palette)
            canvas.paste(place.x, place.y, panel)
            canvas.link(place, partial(self.Touched, rival.seat))
            if self.seating.style.is_listed:
                if not rival.owed:
                    canvas.write(place.x, place.y, _UPRIGHT[model.arrow], self.palette.accent)
                continue
            for x in (whole.x - 1, whole.right):
                canvas.write(x, place.y + (place.height - 1) // 2, model.arrow, self.palette.accent)

    def centre_of(self, seat: int) -> int:
        centres = (place.x + place.width // 2 for r, place in self._places() if r.seat == seat)
        return next(centres, self.size.width // 2)

    def shows(self, seat: int) -> bool:
        return any(rival.seat == seat for rival, _ in self._places())

    def spots(self, seat: int) -> list[Spot]:
        racks = ((rack, room) for rack, room in self._racks() if rack.seat == seat)
        return [spot for rack, room in racks for spot in spots_in(room, rack)]

    def _racks(self) -> Iterator[tuple[Rack, Region]]:
        if self.model and self.model.racks:
            for rival, place in self._places():
                if not rival.out:
                    yield self.model.racks[rival.seat - 1], self.seating.split(place)[1]

    def _places(self) -> Iterator[tuple[Rival, Region]]:
        rivals, rows = self.model.rivals if self.model else (), self.seating.rows
        columns, height = max(1, -(-len(rivals) // rows)), self.size.height // rows
        width = (self.size.width - 1) / columns
        for index, rival in enumerate(rivals):
            row, column = divmod(index, columns)
            empty = max(0, (row + 1) * columns - len(rivals))
            indent = empty / 2 if self.seating.style.is_framed else 0
            left, right = (round((indent + column + edge) * width) for edge in (0, 1))
            yield rival, Region(left + 1, row * height, right - left - 1, height)


class OwnSeat(Painted[Rival]):
    def paint(self, canvas: Canvas, model: Rival) -> None:
        canvas.paste(0, 0, seat_panel(model, self.size, style_filling(self.size), self.palette))
