"""A layout of the pile, with the known cards that rivals would have drawn from it.

Once known cards are reordered in secret, nobody else can tell which of them a rival draws. What
that rival is later seen to hold, or to lack, is then evidence about the pile.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from math import comb, prod

from exploding_tui.analysis.hands import HandBelief
from exploding_tui.analysis.layouts import GAP, MARKS, SAFE, Layout, Unseen, chance_at
from exploding_tui.engine.cards import NEVER_HELD, Card, Cards

Held = tuple[tuple[int, Card], ...]
"""Seats and cards, sorted. They are among the cards that a `HandBelief` calls unknown."""
World = tuple[Layout, Held]
Outcomes = Iterable[tuple[Held, float]]
Evidence = Callable[[World], Outcomes]
"""What may be held after something is seen, each with the likelihood of seeing it."""

_HOLDABLE_ONLY = str.maketrans("", "", GAP + SAFE + "".join(MARKS[card] for card in NEVER_HELD))


def chance_in(world: World, position: int, card: Card | None, unseen: Unseen) -> float:
    layout, held = world
    if held and card and card not in NEVER_HELD and layout[position] in (GAP, SAFE):
        unseen = Counter(unseen)
        for _, kind in held:
            unseen[kind] -= 1
    return chance_at(layout, position, card, unseen)


def holding(held: Held, seat: int, card: Card, count: int = 1) -> Held:
    """With so many more of this card, or fewer."""
    if not count:
        return held
    counts = Counter(held)
    counts[seat, card] += count
    return tuple(sorted(counts.elements()))


class HandEvidence:
    """Evidence from one seat's hand. It is weighed before `belief` and `unseen` learn of it."""

    def __init__(self, seat: int, belief: HandBelief, unseen: Unseen) -> None:
        self._seat, self._belief, self._unseen = seat, belief, unseen
        self._unknown = belief.unknown
        self._holdable = sum(count for card, count in unseen.items() if card not in NEVER_HELD)

    def gives_up(self, card: Card, count: int) -> Evidence:
        """It held at least so many, and they leave it."""
        unsure = max(0, count - self._belief.sure[card])

        def evidence(world: World) -> Outcomes:
            traced = min(unsure, self._traced(world).count(card))
            chance = sum(self._copies(world, card)[unsure - traced :]) if traced < unsure else 1
            yield holding(world[1], self._seat, card, -traced), chance

        return evidence

    def loses_at_random(self, card: Card) -> Evidence:
        sure = self._belief.sure[card]

        def evidence(world: World) -> Outcomes:
            # The belief gives up a sure card if it can, though an unknown one may have gone.
            kept = holding(world[1], self._seat, card, min(sure, 1))
            yield holding(kept, self._seat, card, -1), sure + self._traced(world).count(card)
            yield kept, sum(n * chance for n, chance in enumerate(self._copies(world, card)))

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
                yield world[1], self._copies(world, card)[0]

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

    def _copies(self, world: World, card: Card) -> tuple[float, ...]:
        """The chances that none of its untraced cards is of this kind, that one is, and so on."""
        untraced = self._unknown - len(self._traced(world))
        return _hypergeometric(self._all_loose(world), self._loose(world, card), untraced)

    def _loose(self, world: World, card: Card) -> int:
        """How many of this kind have no known place."""
        layout, held = world
        placed = layout.count(MARKS[card]) + sum(kind == card for _, kind in held)
        return self._unseen.get(card, 0) - placed

    def _all_loose(self, world: World) -> int:
        """How many cards that a hand could hold have no known place."""
        layout, held = world
        return self._holdable - len(layout.translate(_HOLDABLE_ONLY)) - len(held)


@lru_cache(maxsize=1024)
def _hypergeometric(cards: int, alike: int, taken: int) -> tuple[float, ...]:
    ways = comb(cards, taken)
    most = min(alike, taken)
    return tuple([comb(alike, n) * comb(cards - alike, taken - n) / ways for n in range(most + 1)])
