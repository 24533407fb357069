"""What things are worth to the `hard` bot in one position."""

from functools import cached_property

from exploding_tui.analysis.estimates import likely_hand, rough_hand
from exploding_tui.bots.suspicions import Suspicions
from exploding_tui.engine import Card, Move
from exploding_tui.engine.cards import DEFINITIONS, JUNK
from exploding_tui.engine.cards.actions import Action
from exploding_tui.engine.cards.traits import (
    ESCAPES,
    PEEKS,
)
from exploding_tui.engine.moves import cards_laid

_HORIZON = 4
_TOLERATED_MISCOUNT = 5


class Judgement:
    def __init__(self, suspicions: Suspicions) -> None:
        assert suspicions.view.seat
        self.suspicions = suspicions
        self.view = suspicions.view
        self.weights = suspicions.weights
        self.me = suspicions.view.seat
        self._likely: dict[int, dict[Card, float]] = {}

    @cached_property
    def risks(self) -> list[float]:
        """For each of the next few cards."""
        return [self.suspicions.risk(position).chance for position in range(_HORIZON)]

    @property
    def shuffled_risk(self) -> float:
        return self.suspicions.explosives / self.view.pile_size

    @cached_property
    def blow(self) -> float:
        """The cost of drawing an explosive."""
        view, w = self.view, self.weights
        spare = sum(card in ESCAPES or card in PEEKS for card in view.hand)
        turns_left = (view.pile_size + 1) / len(view.alive)
        cost = w.scare * self.keep_value("defuse") if "defuse" in view.hand else w.death
        return cost * (1 + w.plenty * spare / turns_left)

    def blow_to(self, seat: int) -> float:
        """The gain if this rival draws an explosive."""
        if seat == self.me:
            return 0.0
        protected = self.holds(seat, "defuse")
        return protected * self.weights.burn + (1 - protected) * self.weights.kill

    def value(self, card: Card, copies: int) -> float:
        """The worth of one card, in a hand that has this many of its kind."""
        w = self.weights
        if card == "defuse":
            return w.last_defuse if copies <= 1 else w.spare_defuse
        if card in JUNK:
            return w.junk if copies <= 1 else w.matched_junk
        action = DEFINITIONS[card].action
        if action is None:
            return w.nope
        if action.escapes:
            return w.attack if action.attack else 1.0
        if action.pick:
            return w.favor
        return w.shuffle if action.shuffles or action.digs else w.future

    def cost(self, play: Move) -> float:
        """The worth of the cards that a play spends."""
        return sum(self.keep_value(card) for card in cards_laid(play))

    def risk_after(self, action: Action) -> float:
        """The risk of the card that a shuffle or a dig would have its player draw."""
        if action.shuffles:
            return self.shuffled_risk
        return self.suspicions.risk(self.view.pile_size - 1).chance

    def keep_value(self, card: Card) -> float:
        return self.value(card, self.view.hand.count(card))

    def gain_value(self, card: Card) -> float:
        return self.value(card, self.view.hand.count(card) + 1)

    def likely(self, seat: int) -> dict[Card, float]:
        """The weights are tuned to the rough count, so it stands until it strays from the hand."""
        if seat not in self._likely:
            counts = rough_hand(self.suspicions, seat)
            if abs(sum(counts.values()) - self.view.hand_sizes[seat - 1]) > _TOLERATED_MISCOUNT:
                counts = likely_hand(self.suspicions, seat)
            self._likely[seat] = counts
        return self._likely[seat]

    def holds(self, seat: int, card: Card) -> float:
        """The chance that this rival has at least one."""
        hand = self.suspicions.hands[seat]
        if hand.sure[card]:
            return 1.0
        expected = self.likely(seat).get(card, 0.0)
        chances = max(1, min(self.suspicions.unseen[card], hand.unknown)) if expected else 1
        return 1 - max(0.0, 1 - expected / chances) ** chances

    def escapes(self, seat: int) -> float:
        """How many times a seat could answer an explosive on top."""
        kinds: tuple[Card, ...] = (*ESCAPES, "nope", "defuse")
        return sum(self.likely(seat).get(card, 0.0) for card in kinds)
