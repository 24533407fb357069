"""The faces that the lobby shows: those of the next game's seats."""

from collections.abc import Iterator

from exploding_tui.narration.characters import character_name
from exploding_tui.narration.faces import faces_at
from exploding_tui.protocol.room import RoomState
from exploding_tui.protocol.table import SeatInfo
from exploding_tui.ui.kit.gallery import Exhibit


def company_of(room: RoomState) -> tuple[Exhibit, ...]:
    """You come first, then the other people, since a small screen may not fit everyone."""
    seats = sorted(_seats(room), key=lambda seat: (seat.name != room.you, seat.bot is not None))
    winners = room.winners[-1:]
    return tuple(
        Exhibit(face, name, "winning" if name in winners else "waiting", marked=name == room.you)
        for name, face in zip((seat.name for seat in seats), faces_at(seats), strict=True)
    )


def _seats(room: RoomState) -> Iterator[SeatInfo]:
    names = [person.name for person in room.people]
    for chair in room.chairs:
        if person := room.person(chair.person or ""):
            yield SeatInfo(person.name, person.bot, person.portrait)
        elif chair.bot:
            names.append(character_name(chair.bot, names))
            yield SeatInfo(names[-1], chair.bot)
