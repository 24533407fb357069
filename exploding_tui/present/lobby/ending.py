"""How the last game ended, and who stands on the podium."""

from typing import NamedTuple

from exploding_tui.narration.cast import CAST
from exploding_tui.narration.evening import champions, who_won_the_evening
from exploding_tui.narration.faces import faces_at, spare_portrait
from exploding_tui.protocol.evening import Score
from exploding_tui.protocol.room import RoomState
from exploding_tui.protocol.table import SeatInfo


class Verdict(NamedTuple):
    banner: str
    is_glad: bool
    headline: str


def verdict(room: RoomState, played: bool) -> Verdict:
    winner, number = room.winners[-1], room.evening.played or len(room.winners)
    if winner == room.you:
        return Verdict("YOU WIN", True, f"You win game {number}!")
    return Verdict("BOOM" if played else "WINNER", not played, f"{winner} wins game {number}!")


def evenings_verdict(room: RoomState) -> Verdict:
    banner = "YOU WIN" if room.you in champions(room.evening) else "WINNER"
    return Verdict(banner, True, who_won_the_evening(room.evening, room.you))


def face_of(room: RoomState, name: str) -> str:
    if person := room.person(name):
        return faces_at([SeatInfo(person.name, person.bot, person.portrait)])[0]
    worn = [person.portrait for person in room.people if person.portrait]
    return name if name in CAST else spare_portrait(name, worn)


def podium(room: RoomState) -> list[Score]:
    """From left to right, with the first in the middle."""
    top = room.evening.standings[:3]
    return [*top[1:2], *top[:1], *top[2:]]
