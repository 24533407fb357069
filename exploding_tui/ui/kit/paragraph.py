"""A piece of a page of text."""

from typing import Literal, NamedTuple

from exploding_tui.engine import Card


class Paragraph(NamedTuple):
    text: str = ""
    tone: Literal["heading", "text", "dim", "good", "accent"] = "text"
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
