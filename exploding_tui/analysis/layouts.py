"""One possible order of the draw pile, as text with a character for each position.

Text is sliced, counted and hashed many times faster than a tuple of cards, so a deep pile
costs little more than a shallow one.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from exploding_tui.engine.cards import CARDS, NEVER_HELD, Card

Layout = str
Unseen = Mapping[Card, int]
"""The cards that are in the pile, or are not known to be anywhere else."""

GAP = "."
"""A position whose card is unknown. Every way to fill the gaps is equally likely."""
SAFE = "-"
"""A position whose card is unknown, but is not an explosive."""
MARKS: dict[Card, str] = {card: chr(ord("A") + index) for index, card in enumerate(CARDS)}
CARD_OF = {mark: card for card, mark in MARKS.items()}
_KNOWN = re.compile(r"[^.-]")
_RUN = re.compile(r"\.*+[^.]?")
"""Some gaps, and the known card that ends them."""


def chance_at(layout: Layout, position: int, card: Card | None, unseen: Unseen) -> float:
    """The chance of this card there. None is any card that joins a hand."""
    if known := CARD_OF.get(layout[position]):
        return float(known == card if card else known not in NEVER_HELD)
    if SAFE in layout:
        return _chance_beside_safe_cards(layout, position, card, unseen)
    gaps = layout.count(GAP)
    if card in NEVER_HELD:
        return (unseen[card] - layout.count(MARKS[card])) / gaps
    # Explosives and blanks can only be in the pile. Any other card may be in a hand instead.
    holdable_gaps = gaps - sum(unseen[kind] - layout.count(MARKS[kind]) for kind in NEVER_HELD)
    if card is None or not holdable_gaps:
        return holdable_gaps / gaps
    candidates = sum(unseen.values()) - len(layout) + holdable_gaps
    return holdable_gaps / gaps * (unseen[card] - layout.count(MARKS[card])) / candidates


def _chance_beside_safe_cards(
    layout: Layout, position: int, card: Card | None, unseen: Unseen
) -> float:
    """Given that a position holds no explosive, it makes no difference where they are."""
    hidden = unseen["explosive"] - layout.count(MARKS["explosive"])
    risk = hidden / layout.count(GAP) if layout[position] == GAP else 0.0
    if card == "explosive" or risk == 1:
        return risk if card == "explosive" else 0.0
    elsewhere = (layout[:position] + SAFE + layout[position + 1 :]).replace(
        GAP, MARKS["explosive"], hidden
    )
    return (1 - risk) * chance_at(elsewhere.replace(SAFE, GAP), position, card, unseen)


def placed(layout: Layout, position: int, card: Card) -> Layout:
    return layout[:position] + MARKS[card] + layout[position + 1 :]


def inserted(layout: Layout, index: int, card: Card = "explosive") -> Layout:
    return layout[:index] + MARKS[card] + layout[index:]


def reordered(layout: Layout, order: Sequence[int]) -> Layout:
    return "".join(layout[place - 1] for place in order) + layout[len(order) :]


def inserted_by_runs(layout: Layout, most: int) -> list[tuple[Layout, int]]:
    """Where an explosive may go, with the number of slots that each outcome stands for.

    The slots of a run of gaps are one outcome, in which the run is one gap longer. Only the first
    `most` runs are told apart: below them, the order is forgotten.
    """
    outcomes = []
    for _, run in zip(range(most), _RUN.finditer(layout), strict=False):
        start, gaps = run.start(), run[0].count(GAP)
        longer = layout[:start] + GAP + layout[start:] if gaps else inserted(layout, start)
        outcomes.append((longer, gaps + 1))
        if start + gaps == len(layout):
            return outcomes
    told = sum(slots for _, slots in outcomes)
    return [*outcomes, (layout[:told].ljust(len(layout) + 1, GAP), len(layout) + 1 - told)]


def agreed(layouts: Collection[Layout]) -> dict[int, Card]:
    """The cards on which all these layouts agree, by position."""
    cells = [(cell.start(), cell[0]) for cell in _KNOWN.finditer(next(iter(layouts)))]
    for layout in layouts:
        cells = [(at, mark) for at, mark in cells if layout[at] == mark]
    return {at: CARD_OF[mark] for at, mark in cells}


def blurred(weights: Mapping[Layout, float], most: int) -> dict[Layout, float]:
    """At most this many layouts, merging those that differ only deep in the pile.

    No order is ruled out, so whatever is still called certain is true.
    """
    size = depth = len(next(iter(weights)))
    while len({layout[:depth] for layout in weights}) > most:
        depth = depth // 2 if depth > 4 else depth - 1
    groups: defaultdict[Layout, list[Layout]] = defaultdict(list)
    for layout in weights:
        groups[layout[:depth]].append(layout)
    return {
        _written(agreed(group), size): sum(weights[layout] for layout in group)
        for group in groups.values()
    }


def _written(cards: Mapping[int, Card], size: int) -> Layout:
    layout = ""
    for at, card in cards.items():
        layout = layout.ljust(at, GAP) + MARKS[card]
    return layout.ljust(size, GAP)
