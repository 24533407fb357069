"""A quick picture of the pile, slot by slot.

`analysis.pile` is exact, and far too slow to train on. This treats the slots as independent, so
its chances are rough, but what it holds to be certain is true. Positions count from 0 at the top.
"""

from collections.abc import Sequence

from exploding_tui.engine.cards import Card, Cards, spread

_SHORT_OF_CERTAIN = 0.99
_ROUNDING = 1e-9
_CERTAIN = 1 - _ROUNDING
_ANYWHERE = 0.4
"""How often a rival is taken to hide an explosive at random, and not near the top."""


class PileMemory:
    def __init__(self, size: int, explosives: int) -> None:
        self.explosives = explosives
        self.cards: list[Card | None] = [None] * size
        self.dangers = [explosives / size] * size
        """The chance that each card is an explosive."""

    def shuffle(self) -> None:
        size = len(self.cards)
        self.cards, self.dangers = [None] * size, [self.explosives / size] * size

    def rig(self) -> None:
        self.shuffle()
        self.see(spread((("explosive", self.explosives),)))

    def see(self, cards: Cards, start: int = 0) -> None:
        for position, card in enumerate(cards, start):
            self.cards[position], self.dangers[position] = card, float(card == "explosive")
        self._add_up()

    def take(self, position: int, explosive: bool) -> Card | None:
        """Remove a card, and say what it was known to be."""
        del self.dangers[position]
        self.explosives -= explosive
        self._add_up()
        return self.cards.pop(position)

    def put(self, position: int, card: Card) -> None:
        self.cards.insert(position, card)
        self.dangers.insert(position, float(card == "explosive"))
        self.explosives += card == "explosive"

    def move(self, old_positions: Sequence[int]) -> None:
        """Rearrange the top cards."""
        depth = len(old_positions)
        self.cards[:depth] = [self.cards[position] for position in old_positions]
        self.dangers[:depth] = [self.dangers[position] for position in old_positions]

    def swap_ends(self) -> None:
        self.cards[0], self.cards[-1] = self.cards[-1], self.cards[0]
        self.dangers[0], self.dangers[-1] = self.dangers[-1], self.dangers[0]

    def bury(self) -> None:
        self.move([*range(1, len(self.cards)), 0])

    def mix_top(self, depth: int, doom: int | None) -> None:
        """A rival reordered the top cards. `doom` is where face-up Doom now lies."""
        depth = min(depth, len(self.cards))
        total = sum(self.dangers[:depth])
        others = [position for position in range(depth) if position != doom]
        for position in range(depth):
            self.cards[position] = None
            self.dangers[position] = total / len(others) if position in others else 0.0

    def hide(self, draws_owed: int, doom: int | None) -> None:
        """A rival hid an explosive, most likely just past the draws that they still owe."""
        size = len(self.cards) + 1
        nearest = min(draws_owed, size - 1)
        odds = [
            _ANYWHERE / size + ((1 - _ANYWHERE) * 0.5 ** (at - nearest + 1) if at >= nearest else 0)
            for at in range(size)
        ]
        if doom is not None:  # it moved down only if the explosive went in above it
            was = self.cards.index("doom")
            odds = [odd if (at <= was) == (doom > was) else 0.0 for at, odd in enumerate(odds)]
        total, above = sum(odds), 0.0
        before, self.dangers = [0.0, *self.dangers, 0.0], []
        for at, odd in enumerate(odds):
            below = total - above - odd
            danger = (odd + above * before[at] + below * before[at + 1]) / total
            self.dangers.append(danger if danger > _ROUNDING else 0.0)
            above += odd
        self.cards = [None] * size
        self.explosives += 1
        self._add_up()

    def _add_up(self) -> None:
        """Scale the uncertain chances, so that all of them add up to the explosives."""
        dangers = [1.0 if d > _CERTAIN else d for d in self.dangers]
        unsure = [d for d in dangers if 0.0 < d < 1.0]
        left, total = self.explosives - dangers.count(1.0), sum(unsure)
        if left == len(unsure):
            self.dangers = [1.0 if d > 0.0 else d for d in dangers]
        else:
            cap = _SHORT_OF_CERTAIN  # `min` would double the time that a long game takes to read
            self.dangers = [
                (scaled if (scaled := d * left / total) < cap else cap) if 0.0 < d < 1.0 else d
                for d in dangers
            ]
