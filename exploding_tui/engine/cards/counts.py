"""So many cards of each kind."""

from collections.abc import Mapping

from exploding_tui.engine.cards.catalogue import Card, Cards

Counts = tuple[tuple[Card, int], ...]
"""Sorted by kind name, so that neither a file's order nor a new card changes what a seed means."""


def as_counts(counts: Mapping[Card, int]) -> Counts:
    return tuple(sorted((card, count) for card, count in counts.items() if count))


def spread(counts: Counts) -> Cards:
    cards: Cards = ()
    for card, count in counts:
        cards += (card,) * count
    return cards
