"""Which face each seat wears, and what it shows. A mood reads only what everyone saw."""

from collections.abc import Collection, Sequence
from typing import Literal, get_args
from zlib import crc32

from exploding_tui.common.portraits import PORTRAITS, Portrait
from exploding_tui.engine import Event, View
from exploding_tui.engine import events as ev
from exploding_tui.engine.record import Record
from exploding_tui.narration.characters import character_at
from exploding_tui.protocol.evening import Reaction
from exploding_tui.protocol.table import SeatInfo


def faces_at(seats: Sequence[SeatInfo]) -> tuple[str, ...]:
    """A character's name or a portrait for each seat, and no two alike.

    Seats are served in the order of their names, so a rematch changes nobody's face.
    """
    by_name = sorted(range(len(seats)), key=lambda at: seats[at].name)
    faces: dict[int, str] = {}
    for at in by_name:
        if (face := _own_face(seats[at])) and face not in faces.values():
            faces[at] = face
    for at in by_name:
        if at not in faces:
            faces[at] = spare_portrait(seats[at].name, faces.values())
    return tuple(faces[at] for at in range(len(seats)))


def seats_of(record: Record, portrait: Portrait) -> tuple[SeatInfo, ...]:
    """A stored game's seats, where the owner wears the portrait of their settings."""
    return tuple(SeatInfo(s.name, s.bot, portrait if s.you else None) for s in record.seats)


def spare_portrait(name: str, taken: Collection[str]) -> Portrait:
    """The same name gets the same one if it is free. With none free, it is shared."""
    first = crc32(name.casefold().encode(errors="replace")) % len(PORTRAITS)
    liked = PORTRAITS[first:] + PORTRAITS[:first]
    return next((portrait for portrait in liked if portrait not in taken), liked[0])


def _own_face(seat: SeatInfo) -> str | None:
    if character := character_at(seat):
        return character.name
    if seat.portrait in PORTRAITS:
        return seat.portrait
    return "robot" if seat.bot else None


Mood = Literal["waiting", "playing", "smug", "robbed", "defusing", "exploding", "out", "winning"]
MOODS: tuple[Mood, ...] = get_args(Mood)


REACTING: dict[Reaction, Mood] = {
    "laugh": "smug",
    "gasp": "defusing",
    "clap": "winning",
    "cry": "robbed",
}


def mood_of(seat: int, view: View, events: Sequence[Event]) -> Mood:
    """`events` is the game's log so far."""
    if seat == view.winner:
        return "winning"
    if seat not in view.alive:
        return "exploding" if _smoke_lingers(seat, events) else "out"
    if seat == view.turn and not view.over:
        return "defusing" if view.phase == "insert" else "playing"
    feelings = (_feeling(seat, event) for event in reversed(events))
    return next(filter(None, feelings), "waiting")


def _smoke_lingers(seat: int, events: Sequence[Event]) -> bool:
    """It does until the next card is drawn."""
    last = next((e for e in reversed(events) if isinstance(e, ev.Exploded | ev.Drew)), None)
    return isinstance(last, ev.Exploded) and last.seat == seat


def _feeling(seat: int, event: Event) -> Mood | None:
    """How an event leaves a seat feeling, if it concerns them."""
    if isinstance(event, ev.Took | ev.Spied) and event.target == seat:
        return "robbed"
    if event.seat != seat:
        return None
    if isinstance(event, ev.Defused | ev.Inserted):
        return "defusing"
    if isinstance(event, ev.Noped | ev.Attacked | ev.Rigged):
        return "smug"
    return "waiting" if isinstance(event, ev.Drew | ev.Played) else None
