"""What a seat knows about one hand."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from exploding_tui.engine.cards import Card, Cards


class HandBelief:
    def __init__(self, size: int, known: Iterable[Card]) -> None:
        self.size = size
        self.sure = Counter(known)
        """Cards that are certainly here."""
        self.maybe: defaultdict[Card, float] = defaultdict(float)
        """Expected numbers of cards that were known until they could have moved unseen."""
        self.ruled_out: Counter[Card] = Counter()
        """For a kind, how many of the unknown cards are certainly something else."""

    @property
    def known(self) -> Cards:
        return tuple(sorted(self.sure.elements()))

    @property
    def unknown(self) -> int:
        return self.size - self.sure.total()

    def gain(self, card: Card | None) -> None:
        self.size += 1
        if card:
            self.sure[card] += 1

    def lose(self, card: Card) -> None:
        self.size -= 1
        if self.sure[card]:
            self.sure[card] -= 1
        else:
            self._one_fewer_unknown(card)

    def identify(self, card: Card) -> None:
        """One of the unknown cards turns out to be this."""
        self._one_fewer_unknown(card)
        self.sure[card] += 1

    def show(self, cards: Cards, others: Sequence["HandBelief"]) -> None:
        """All is seen. A traced card that is here is in no other hand, and one that is not, is."""
        found = Counter(cards) - self.sure
        for card, here in self.maybe.items():
            traced = [hand for hand in others if hand.maybe.get(card)]
            elsewhere = sum(hand.maybe[card] for hand in traced)
            for hand in traced:
                share = hand.maybe[card] / elsewhere * max(0.0, here + elsewhere - found[card])
                hand.maybe[card] = min(share, hand.unknown)
        self.sure = Counter(cards)
        self.maybe.clear()
        self.ruled_out.clear()

    def rule_out(self, card: Card) -> None:
        self.maybe.pop(card, None)
        self.ruled_out[card] = self.unknown

    def pass_unseen(self, taker: "HandBelief", chosen: bool, protected: Cards = ()) -> None:
        """One card moves to another hand, and the observer is party to neither."""
        loose = {*+self.sure} - {*protected}
        if not self.unknown and len(loose) == 1:
            card = loose.pop()
            self.lose(card)
            taker.gain(card)
            return
        size = self.size - sum(self.sure[card] for card in protected)
        for card in sorted({*loose, *self.maybe} - {*protected}):
            # Traces can outlast the cards that they stand for, but a chance is at most 1.
            moved = min(1.0, (self.sure[card] + self.maybe[card]) / size)
            if chosen and card == "defuse":
                moved = moved**4  # nobody gives one up while they have anything else
            if self.sure[card]:
                self.sure[card] -= 1
                self.maybe[card] += 1
            self.maybe[card] -= moved
            taker.maybe[card] += moved
        self.ruled_out -= Counter(self.ruled_out.keys())
        self.size -= 1
        taker.gain(None)

    def _one_fewer_unknown(self, card: Card) -> None:
        self.maybe.pop(card, None)
        self.ruled_out -= Counter(kind for kind in self.ruled_out if kind != card)
