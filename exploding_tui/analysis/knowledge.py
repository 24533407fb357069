"""All that one seat can infer from its view and its events.

The risk meter, the bots and the coach build on this one model. It takes every secret slot and
order as equally likely.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVarTuple, assert_never

from msgspec import Struct

from exploding_tui.analysis.hands import HandBelief
from exploding_tui.analysis.ledger import first_hands, spent
from exploding_tui.analysis.outlook import explosives_left
from exploding_tui.analysis.pile import KnownPile, PileBelief, spread_out
from exploding_tui.analysis.worlds import Evidence, HandEvidence
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import NEVER_HELD, Card, Cards, spread
from exploding_tui.engine.views import View

_ROUNDING = 1e-9
Details = TypeVarTuple("Details")


class Risk(Struct, frozen=True):
    """The chance that the top card is an explosive, or face-up Doom."""

    chance: float
    guessed: bool = False
    """It depends on a rival's secret slot or order."""
    hider: int | None = None
    """The rival whose hidden explosive is still to be feared. Only the meter says."""

    def __str__(self) -> str:
        return ("~" if self.guessed else "") + percent(self.chance)


def percent(chance: float, decimals: int = 0) -> str:
    """A percentage that reads 0 or 100 only when it is certain."""
    step = 10**-decimals
    value = chance * 100
    if _ROUNDING < chance < 1 - _ROUNDING:
        value = min(max(value, step), 100 - step)
    return f"{abs(value):.{decimals}f}%"


class Knowledge:
    """Made from a seat's view and all of its redacted events up to that view."""

    MOST_LAYOUTS = 40_000

    def __init__(self, view: View, events: Sequence[ev.AnyEvent]) -> None:
        self.view = view
        self._seen: list[ev.AnyEvent] = []
        self._in_play = Counter(dict(view.rules.counts))
        self._unseen: Counter[Card] | None = None
        sizes, own = first_hands(view, events)
        self.hands = {
            seat: HandBelief(size, spread(view.rules.hand_of(seat)))
            for seat, size in enumerate(sizes, 1)
        }
        if view.seat in view.alive:
            self.hands[view.seat] = HandBelief(len(own), own)
        self.pile = PileBelief(self._in_play.total() - sum(sizes), self.MOST_LAYOUTS)
        self.advance(view, events)

    def catch_up(self, view: View, events: Sequence[ev.AnyEvent]) -> bool:
        """Learn from the newer events. False if they are another game's or seat's."""
        same_eyes = (view.seat, view.rules) == (self.view.seat, self.view.rules)
        if not same_eyes or list(events[: len(self._seen)]) != self._seen:
            return False
        self.advance(view, events[len(self._seen) :])
        own = self.hands[view.seat].known if view.seat in view.alive else ()
        return (own, len(self.pile)) == (view.hand, view.pile_size)

    def advance(self, view: View, news: Sequence[ev.AnyEvent]) -> None:
        """Learn from the events that lead from the last view to this one."""
        self.view = view
        for event in news:
            self._learn(event)
            self._unseen = None
        self._seen += news

    @property
    def unseen(self) -> Counter[Card]:
        """The cards that are in the pile, or in a hand without being known there."""
        if self._unseen is None:
            self._unseen = self._in_play.copy()
            for hand in self.hands.values():
                for card, count in hand.sure.items():
                    self._unseen[card] -= count
        return self._unseen

    @property
    def explosives(self) -> int:
        return explosives_left(self.view)

    @property
    def known_pile(self) -> KnownPile:
        return spread_out(self.pile.known(), len(self.pile))

    def risk(self, position: int = 0) -> Risk:
        if position >= self.view.pile_size:
            return Risk(0.0)
        if self.view.doom_slot == position + 1:
            return Risk(1.0)
        chance = self.pile.chance("explosive", {"explosive": self.explosives}, position)
        if not _ROUNDING < chance < 1 - _ROUNDING:
            return Risk(float(round(chance)))
        return Risk(chance, self.pile.guessed(position))

    def _learn(self, event: ev.AnyEvent) -> None:
        if cards := spent(event):
            self._spend(event.seat, cards)
        match event:
            case ev.Drew():
                drawn = self.pile.draw(event.seat, event.card, self.unseen, event.place)
                if drawn and drawn in NEVER_HELD:
                    self._in_play[drawn] -= 1
                else:
                    self.hands[event.seat].gain(drawn)
            case ev.Played():
                if event.wilds and event.move.card:  # real cards are spent first
                    self._rule_out(event.seat, event.move.card)
            case ev.Peeked():
                self.pile.see(event.cards or (), self.unseen)
            case ev.Shuffled():
                self._in_play["explosive"] += event.after_defuse
                self.pile.shuffle(len(self.pile) + event.after_defuse)
            case ev.Skipped():
                if event.buried:
                    self.pile.bury()
            case ev.Inserted():
                self._in_play[event.card] += 1
                if event.slot is None:
                    self._secret_insertion(event.seat)
                else:
                    self.pile.insert(event.slot, event.card)
            case ev.Exploded():
                if event.by == "explosive":
                    self._rule_out(event.seat, "defuse")
            case ev.Reordered():
                if event.order is None:
                    self.pile.reorder_secretly()
                else:
                    self.pile.reorder(event.order)
            case ev.Swapped():
                self.pile.swap_ends()
            case ev.Rigged():
                self.pile.shuffle(len(self.pile), explosives_on_top=self._in_play["explosive"])
            case ev.DoomSeen():
                self.pile.see_at(event.slot - 1, "doom", self.unseen)
            case ev.Spied():
                self._see_hand(event.target, event.hand)
            case ev.Took():
                self._follow_theft(event)
            case ev.Missed():
                self._follow_miss(event)
            case ev.Gained():
                for card in event.cards:
                    self._in_play[card] += 1
                    self.hands[event.seat].gain(card)
            case ev.Added():
                self._in_play[event.card] += 1
                self.pile.insert(len(self.pile) + 1, event.card)
            case ev.Buried():
                self.pile.bury()
            case ev.Glimpsed():
                self.pile.glimpse(event.depth, event.explosive, self.unseen)
            case ev.Shown():
                self.pile.see(event.top, self.unseen)
                self._see_hand(event.seat, event.hand)
            case ev.Noped() | ev.Defused():
                pass  # they show only the cards that were spent
            case ev.Cancelled() | ev.Attacked() | ev.TurnedRound() | ev.Triggered() | ev.Won():
                pass
            case _:
                assert_never(event)
        if self.pile.tangled:
            for seat, card in self.pile.settle():
                self.hands[seat].identify(card)

    def _spend(self, seat: int, cards: Cards) -> None:
        for card in dict.fromkeys(cards):
            count = cards.count(card)
            if self.hands[seat].sure[card] < count:
                self._weigh(seat, HandEvidence.gives_up, card, count)
            for _ in range(count):
                self.hands[seat].lose(card)
            self._in_play[card] -= count
            self._unseen = None

    def _rule_out(self, seat: int, card: Card) -> None:
        self._weigh(seat, HandEvidence.lacks, card)
        self.hands[seat].rule_out(card)

    def _see_hand(self, seat: int, cards: Cards | None) -> None:
        if cards is not None:
            self._weigh(seat, HandEvidence.shows, cards)
            self.hands[seat].show(cards, [h for other, h in self.hands.items() if other != seat])

    def _follow_miss(self, miss: ev.Missed) -> None:
        protected, size = self.view.rules.protected(miss.target), self.hands[miss.target].size
        if miss.wanted and miss.wanted not in protected:
            self._rule_out(miss.target, miss.wanted)
        elif not miss.wanted and size and len(protected) == 1:
            self._see_hand(miss.target, protected * size)

    def _follow_theft(self, theft: ev.Took) -> None:
        owner, thief = self.hands[theft.target], self.hands[theft.seat]
        if theft.card is None:
            self._weigh(theft.target, HandEvidence.passes_unseen, theft.seat)
            protected = self.view.rules.protected(theft.target)
            owner.pass_unseen(thief, theft.by == "favor", protected)
            return
        if theft.by == "pair":
            self._weigh(theft.target, HandEvidence.loses_at_random, theft.card)
        else:
            self._weigh(theft.target, HandEvidence.gives_up, theft.card, 1)
        owner.lose(theft.card)
        thief.gain(theft.card)

    def _weigh(
        self, seat: int, evidence: Callable[[HandEvidence, *Details], Evidence], *details: *Details
    ) -> None:
        if self.pile.tangled:
            self.pile.weigh(evidence(HandEvidence(seat, self.hands[seat], self.unseen), *details))

    def _secret_insertion(self, seat: int) -> None:
        self.pile.insert_secretly()


def caught_up(earlier: Knowledge | None, view: View, events: Sequence[ev.AnyEvent]) -> Knowledge:
    """The same as new Knowledge, but quick when the earlier one is of this game and seat."""
    return earlier if earlier and earlier.catch_up(view, events) else Knowledge(view, events)


def explosion_risk(view: View, events: Sequence[ev.AnyEvent]) -> float:
    """The chance that the top card is an explosive or face-up Doom, as this seat sees it."""
    return Knowledge(view, events).risk().chance
