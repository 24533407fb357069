"""Whose face a result's poster shows."""

from collections.abc import Sequence

from msgspec.structs import replace

from exploding_tui.engine.record import Record
from exploding_tui.narration.faces import Mood, faces_at, seats_of
from exploding_tui.protocol.room import Person
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.posters import Outcome


def with_face(
    outcome: Outcome,
    record: Record,
    winner: int | None,
    context: Context,
    people: Sequence[Person] = (),
) -> Outcome:
    """The winner's, or the loser's in a solo game. A remote person has one only among `people`."""
    at, settings = (winner or 1) - 1, context.settings
    worn = {person.name: person.portrait for person in people}
    seats = [
        replace(seat, portrait=worn.get(seat.name, seat.portrait))
        for seat in seats_of(record, settings.portrait)
    ]
    is_known = seats[at].bot or seats[at].portrait or not record.seats[at].remote
    face = faces_at(seats)[at] if is_known else None
    mood: Mood = "winning" if winner else "exploding"
    return outcome._replace(ascii_only=settings.ascii, face=face, mood=mood)
