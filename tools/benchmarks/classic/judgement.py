"""What things are worth to the `hard` bot in one position."""

from functools import cached_property
from math import prod

from exploding_tui.analysis.estimates import likely_hand, rough_hand
from exploding_tui.engine import Card, Move
from exploding_tui.engine.cards import DEFINITIONS, JUNK
from exploding_tui.engine.cards.actions import REORDER_DEPTH, Action
from exploding_tui.engine.cards.traits import DODGES, ESCAPES, PEEKS, WILD
from exploding_tui.engine.moves import cards_laid, wilds_spent
from tools.benchmarks.classic.dangers import Danger, put_last
from tools.benchmarks.classic.suspicions import Suspicions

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
    def dangers(self) -> list[Danger]:
        """For each of the next few cards."""
        return [self._danger_at(position) for position in range(_HORIZON)]

    @cached_property
    def bottom(self) -> Danger:
        return self._danger_at(self.view.pile_size - 1)

    @cached_property
    def shuffled(self) -> Danger:
        size = self.view.pile_size
        return Danger(self.suspicions.explosives / size, 1 / size if self.view.doom_slot else 0.0)

    def _danger_at(self, position: int) -> Danger:
        if self.view.doom_slot == position + 1:
            return Danger(doom=1.0)
        return Danger(self.suspicions.risk(position).chance)

    @cached_property
    def blow(self) -> float:
        """The cost of drawing an explosive."""
        if "defuse" not in self.view.hand:
            return self.death
        return self.weights.scare * self.keep_value("defuse") * self._plenty

    @cached_property
    def death(self) -> float:
        return self.weights.death * self._plenty

    @cached_property
    def _plenty(self) -> float:
        spare = sum(card in ESCAPES or card in PEEKS for card in self.view.hand)
        turns_left = (self.view.pile_size + 1) / len(self.view.alive)
        return 1 + self.weights.plenty * spare / turns_left

    @cached_property
    def holds_an_escape(self) -> bool:
        """One that it could play now."""
        return any(move.verb in ESCAPES for move in self.view.legal)

    def harm(self, danger: Danger, share: float = 1.0) -> float:
        """This share of the cost of drawing such a card."""
        return share * danger.explosive * self.blow + share * danger.doom * self.death

    def threat_to(self, seat: int, danger: Danger, share: float = 1.0) -> float:
        """The gain if this rival faces such a card, and this share of it lands."""
        if seat == self.me or not any(danger):
            return 0.0
        doom = share * danger.doom * self.weights.kill
        return share * danger.explosive * self.blow_to(seat) + doom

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
            return w.junk if copies <= 1 and card not in WILD else w.matched_junk
        action = DEFINITIONS[card].action
        if action is None:
            return w.nope
        if action.escapes:
            return w.attack if action.attack else 1.0
        if action.pick:
            return w.favor
        if action.spies:
            return w.junk
        if action.reorders:
            return w.future + w.junk
        return w.shuffle if action.shuffles or action.digs or action.swaps else w.future

    def cost(self, play: Move) -> float:
        """The worth of the cards that a play spends."""
        laid = cards_laid(play, wilds_spent(play, self.view.hand))
        return sum(self.keep_value(card) for card in laid)

    def danger_after(self, action: Action) -> Danger:
        """In the card that a play which moves the pile, or digs, would have its player draw."""
        if action.reorders:
            return put_last(self.dangers[: min(REORDER_DEPTH, self.view.pile_size)])[0]
        return self.shuffled if action.shuffles else self.bottom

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

    def can_dodge(self, seat: int) -> float:
        """The chance that this rival holds some way not to draw the top card."""
        return 1 - prod(1 - self.holds(seat, card) for card in DODGES)

    def escapes(self, seat: int) -> float:
        """How many times a seat could answer an explosive on top."""
        kinds: tuple[Card, ...] = (*ESCAPES, "nope", "defuse")
        return sum(self.likely(seat).get(card, 0.0) for card in kinds)
