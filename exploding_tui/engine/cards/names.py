"""Cards as people name and count them."""

from collections.abc import Mapping

from exploding_tui.common.errors import BadInput, unknown
from exploding_tui.common.text import folded
from exploding_tui.engine.cards.catalogue import CARDS, DEFINITIONS, Card, Cards

SPELLINGS: dict[str, Card] = {
    spelling: card
    for card, definition in DEFINITIONS.items()
    for spelling in (card, f"{card}s", definition.title.lower(), *definition.spellings)
}


def title(card: Card) -> str:
    return DEFINITIONS[card].title


def find_card(text: str) -> Card | None:
    return SPELLINGS.get(folded(text).removesuffix(" cards").removesuffix(" card"))


def parse_card(text: object) -> Card:
    if (card := find_card(str(text))) is None:
        raise BadInput(unknown("card", text, CARDS))
    return card


Counts = tuple[tuple[Card, int], ...]
"""Sorted by kind name, so that neither a file's order nor a new card changes what a seed means."""


def as_counts(counts: Mapping[Card, int]) -> Counts:
    return tuple(sorted((card, count) for card, count in counts.items() if count))


def spread(counts: Counts) -> Cards:
    cards: Cards = ()
    for card, count in counts:
        cards += (card,) * count
    return cards
