"""A layout of the pile, with the known cards that rivals would have drawn from it.

Once known cards are reordered in secret, nobody else can tell which of them a rival draws. What
that rival is later seen to hold, or to lack, is then evidence about the pile.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from math import comb, prod

from exploding_tui.analysis.hands import HandBelief
from exploding_tui.analysis.layouts import GAP, MARKS, Layout, Unseen, chance_at
from exploding_tui.engine.cards import NEVER_HELD, Card, Cards

Held = tuple[tuple[int, Card], ...]
"""Seats and cards, sorted. They are among the cards that a `HandBelief` calls unknown."""
World = tuple[Layout, Held]
Outcomes = Iterable[tuple[Held, float]]
Evidence = Callable[[World], Outcomes]
"""What may be held after something is seen, each with the likelihood of seeing it."""


def chance_in(world: World, position: int, card: Card | None, unseen: Unseen) -> float:
    layout, held = world
    if held and card and card not in NEVER_HELD and layout[position] == GAP:
        unseen = Counter(unseen)
        for _, kind in held:
            unseen[kind] -= 1
    return chance_at(layout, position, card, unseen)


def holding(held: Held, seat: int, card: Card, count: int = 1) -> Held:
    """With so many more of this card, or fewer."""
    counts = Counter(held)
    counts[seat, card] += count
    return tuple(sorted(counts.elements()))


class Hand:
    """Evidence from one seat's hand. It is weighed before `belief` and `unseen` learn of it."""

    def __init__(self, seat: int, belief: HandBelief, unseen: Unseen) -> None:
        self._seat, self._belief, self._unseen = seat, belief, unseen

    def gives_up(self, card: Card, count: int) -> Evidence:
        """It held at least so many, and they leave it."""
        unsure = max(0, count - self._belief.sure[card])

        def evidence(world: World) -> Outcomes:
            needed = unsure - self._traced(world).count(card)
            chance = sum(self._exactly(world, card, n) for n in self._counts(world) if n >= needed)
            yield holding(world[1], self._seat, card, -unsure), chance

        return evidence

    def loses_at_random(self, card: Card) -> Evidence:
        sure = self._belief.sure[card]

        def evidence(world: World) -> Outcomes:
            # The belief gives up a sure card if it can, though an unknown one may have gone.
            kept = holding(world[1], self._seat, card, min(sure, 1))
            yield holding(kept, self._seat, card, -1), sure + self._traced(world).count(card)
            yield kept, sum(n * self._exactly(world, card, n) for n in self._counts(world))

        return evidence

    def passes_unseen(self, taker: int) -> Evidence:
        """Any of its cards is as likely to go."""

        def evidence(world: World) -> Outcomes:
            traced = self._traced(world)
            yield world[1], self._belief.size - len(traced)
            for card in traced:
                yield holding(holding(world[1], self._seat, card, -1), taker, card), 1

        return evidence

    def lacks(self, card: Card) -> Evidence:
        def evidence(world: World) -> Outcomes:
            if card not in self._traced(world):
                yield world[1], self._exactly(world, card, 0)

        return evidence

    def shows(self, cards: Cards) -> Evidence:
        """The whole hand is seen."""
        unsure = Counter(cards) - self._belief.sure

        def evidence(world: World) -> Outcomes:
            traced = Counter(self._traced(world))
            if traced <= unsure:
                rest = unsure - traced
                ways = prod(comb(self._loose(world, card), n) for card, n in rest.items())
                others = tuple(each for each in world[1] if each[0] != self._seat)
                yield others, ways / comb(self._all_loose(world), rest.total())

        return evidence

    def _traced(self, world: World) -> list[Card]:
        return [card for seat, card in world[1] if seat == self._seat]

    def _counts(self, world: World) -> range:
        """How many of one kind its untraced cards could be."""
        return range(self._belief.unknown - len(self._traced(world)) + 1)

    def _exactly(self, world: World, card: Card, count: int) -> float:
        untraced = self._counts(world)[-1]
        alike, loose = self._loose(world, card), self._all_loose(world)
        return comb(alike, count) * comb(loose - alike, untraced - count) / comb(loose, untraced)

    def _loose(self, world: World, card: Card) -> int:
        """How many of this kind have no known place."""
        layout, held = world
        placed = layout.count(MARKS[card]) + sum(kind == card for _, kind in held)
        return self._unseen.get(card, 0) - placed

    def _all_loose(self, world: World) -> int:
        layout, held = world
        loose = sum(self._unseen.values()) - (len(layout) - layout.count(GAP)) - len(held)
        return loose - sum(self._loose(world, card) for card in NEVER_HELD)
