"""Whose face a result's poster shows."""

from exploding_tui.engine.record import Record
from exploding_tui.narration.faces import faces_at, seats_of
from exploding_tui.narration.moods import Mood
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.posters import Outcome


def with_face(outcome: Outcome, record: Record, winner: int | None, context: Context) -> Outcome:
    """The winner's, or the loser's in a solo game. No record holds a remote person's portrait."""
    at, settings = (winner or 1) - 1, context.settings
    is_known = record.seats[at].bot or not record.seats[at].remote
    face = faces_at(seats_of(record, settings.portrait))[at] if is_known else None
    mood: Mood = "winning" if winner else "exploding"
    return outcome._replace(ascii_only=settings.ascii, face=face, mood=mood)
