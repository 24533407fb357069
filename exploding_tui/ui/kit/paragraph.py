"""A piece of a page of text."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from exploding_tui.engine import Card
from exploding_tui.present.notes import Note, Tone


class Paragraph(NamedTuple):
    text: str = ""
    tone: Tone | Literal["heading"] = "text"
    lead: str = ""
    """Set in a column of its own, to the left."""
    card: Card | None = None
    """Pictured beside the text."""
    bar: float | None = None
    """A share, drawn between the lead and the text."""
    face: str | None = None
    """Pictured beside the text, as a card is."""
    charm: str | None = None
    """Likewise."""


def paragraphs(notes: Iterable[Note]) -> list[Paragraph]:
    return [Paragraph(*note) for note in notes]
