"""How the last game ended, and the score of the series."""

from collections import Counter
from typing import NamedTuple

from exploding_tui.engine.record import Record
from exploding_tui.narration.characters import character_at
from exploding_tui.narration.faces import spare_portrait
from exploding_tui.present.lobby.people import next_faces
from exploding_tui.protocol.room import RoomState


class Verdict(NamedTuple):
    has_lost: bool
    is_mine: bool
    headline: str


def verdict(room: RoomState, played: bool) -> Verdict:
    winner, number = room.winners[-1], len(room.winners)
    if winner == room.you:
        return Verdict(False, True, f"You win game {number}!")
    return Verdict(played, False, f"{winner} wins game {number}!")


def winners_face(room: RoomState, record: Record) -> str:
    winner = room.winners[-1]
    characters = (character_at(seat) for seat in record.seats if seat.name == winner)
    if character := next(characters, None):
        return character.name
    return next_faces(room).get(winner) or spare_portrait(winner, ())


def wins(room: RoomState) -> list[tuple[str, int]]:
    """The most first."""
    counts = Counter(dict.fromkeys(room.seated, 0))
    counts.update(room.winners)
    return counts.most_common()
