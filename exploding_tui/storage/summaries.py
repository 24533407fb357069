"""What a list may show of a stored game: nothing in it is secret."""

from functools import lru_cache
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.common.errors import BadInput, printable
from exploding_tui.common.text import parse_name
from exploding_tui.engine.record import Origin, Seat

Result = Literal["won", "lost", "watched", "unfinished", "damaged"]

_LAST_MOMENT = 2.0**34


class Summary(Struct, frozen=True, array_like=True, gc=False):
    id: int
    started: float = 0
    updated: float = 0
    label: str = "?"
    origin: Origin = "practice"
    day: str | None = None
    solo_rules: str | None = None
    over: int = 0
    winner: int | None = None
    moves: int = 0
    seats: tuple[Seat, ...] = ()

    @property
    def result(self) -> Result:
        if not self.seats:
            return "damaged"
        if not self.over:
            return "unfinished"
        if not any(seat.you for seat in self.seats):
            return "watched"
        return "won" if self.winner and self.seats[self.winner - 1].you else "lost"


def summary_of(row: tuple[int, ...]) -> Summary:
    """The row has the fields in order. One that is unsound gives a damaged game."""
    try:
        summary = replace(msgspec.convert(row[:-1], Summary), seats=_seats(row[-1]))
    except (msgspec.MsgspecError, BadInput, TypeError):
        return Summary(row[0])
    sound = 0 <= summary.started < _LAST_MOMENT and 0 <= summary.updated < _LAST_MOMENT
    sound = sound and 0 <= (summary.winner or 0) <= len(summary.seats)
    return summary if sound and summary.label.isprintable() else Summary(row[0])


@lru_cache(maxsize=256)
def _seats(text: str) -> tuple[Seat, ...]:
    seats = msgspec.json.decode(text, type=tuple[Seat, ...])
    return tuple(replace(s, name=parse_name(s.name), bot=s.bot and printable(s.bot)) for s in seats)
