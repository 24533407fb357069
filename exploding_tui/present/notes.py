"""The line that says what to do, and the lines that explain. Most screens need only these."""

from typing import Literal, NamedTuple

Tone = Literal["text", "dim", "good", "bad", "accent"]


class Headline(NamedTuple):
    text: str
    tag: str = ""
    """Set when the game is waiting for the player."""


class Note(NamedTuple):
    text: str
    tone: Tone = "text"
