"""Each card's definition and art, side by side."""

from collections.abc import Callable
from typing import NamedTuple

from exploding_tui.engine import Card, Rules
from exploding_tui.engine.cards import DEFINITIONS
from exploding_tui.ui.art.pictures import ART


class Face(NamedTuple):
    colour: str
    key: str
    """Empty for a card that has none."""
    help: Callable[[Rules], str]
    tip: str


FACES: dict[Card, Face] = {
    card: Face(ART[card].colour, kind.key or "", kind.help_for, kind.tip)
    for card, kind in DEFINITIONS.items()
}
"""In the order that a hand is laid out."""
