"""The kinds of card, and their names."""

from collections.abc import Mapping
from typing import Literal, get_args

from exploding_tui.common.errors import BadInput, unknown
from exploding_tui.common.text import folded

Card = Literal[
    "explosive",
    "blank",
    "defuse",
    "future",
    "skip",
    "attack",
    "shuffle",
    "favor",
    "nope",
    "sock",
    "duck",
    "spoon",
    "cactus",
    "banana",
]
Cards = tuple[Card, ...]
Counts = tuple[tuple[Card, int], ...]
"""Sorted by kind name, so that neither a file's order nor a new card changes what a seed means."""

CARDS: Cards = get_args(Card)
JUNK: Cards = ("sock", "duck", "spoon", "cactus", "banana")
NEVER_HELD: Cards = ("explosive", "blank")
NEEDS_RIVALS: Cards = ("attack", "favor", "nope", *JUNK)

_SPELLINGS: dict[str, Card] = {
    **{card + ending: card for card in CARDS for ending in ("", "s")},
    "see the future": "future",
    "see the futures": "future",
    "see future": "future",
    "seethefuture": "future",
    "peek": "future",
    "bomb": "explosive",
    "bombs": "explosive",
    "favour": "favor",
    "favours": "favor",
    "cacti": "cactus",
    "cactuses": "cactus",
}


def title(card: Card) -> str:
    return "See the Future" if card == "future" else card.capitalize()


def find_card(text: str) -> Card | None:
    return _SPELLINGS.get(folded(text).removesuffix(" cards").removesuffix(" card"))


def parse_card(text: object) -> Card:
    if (card := find_card(str(text))) is None:
        raise BadInput(unknown("card", text, CARDS))
    return card


def as_counts(counts: Mapping[Card, int]) -> Counts:
    return tuple(sorted((card, count) for card, count in counts.items() if count))


def spread(counts: Counts) -> Cards:
    cards: Cards = ()
    for card, count in counts:
        cards += (card,) * count
    return cards
