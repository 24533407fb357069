"""All that one seat can infer from its view and its events.

The risk meter, the bots and the coach share this one model.
"""

from collections import Counter
from collections.abc import Sequence
from typing import assert_never, cast

from msgspec import Struct

from exploding_tui.analysis.hands import HandBelief
from exploding_tui.analysis.ledger import first_hands, spent
from exploding_tui.analysis.outlook import explosives_left
from exploding_tui.analysis.pile import KnownPile, PileBelief, spread_out
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import Card, spread
from exploding_tui.engine.cards.traits import LETHAL
from exploding_tui.engine.views import View

_ROUNDING = 1e-9


class Risk(Struct, frozen=True):
    """The chance that the top card is an explosive, or face-up Doom."""

    chance: float
    guessed: bool = False
    """It depends on a rival's secret slot, and takes every slot as equally likely."""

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
        fixed = spread(view.rules.hand)
        self.hands = {
            seat: HandBelief(size, own if seat == view.seat and seat in view.alive else fixed)
            for seat, size in enumerate(sizes, 1)
        }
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
        """The cards that are neither discarded nor known to be in a hand."""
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
        return Risk(chance, self.pile.guessed)

    def _learn(self, event: ev.AnyEvent) -> None:
        hand = self.hands[event.seat]
        for card in spent(event):
            hand.lose(card)
            self._in_play[card] -= 1
        match event:
            case ev.Drew():
                drawn = self.pile.draw(event.card, self.unseen, event.place)
                if drawn == "blank":
                    self._in_play["blank"] -= 1
                elif drawn not in LETHAL:
                    hand.gain(drawn)
            case ev.Played() | ev.Noped() | ev.Defused():
                pass  # they show only the cards that were spent
            case ev.Peeked():
                self.pile.see(event.cards or (), self.unseen)
            case ev.Shuffled():
                self.pile.shuffle(len(self.pile) + 1 if event.after_defuse else len(self.pile))
            case ev.Skipped():
                if event.buried:
                    self.pile.bury()
            case ev.Inserted():
                if event.slot is None:
                    self._secret_insertion(event.seat)
                else:
                    self.pile.insert(event.slot, event.card)
            case ev.Exploded():
                self._in_play[event.by] -= 1
                if event.by == "explosive":
                    hand.rule_out("defuse")
            case ev.Reordered():
                if event.order is None:
                    self.pile.reorder_secretly()
                else:
                    self.pile.reorder(event.order)
            case ev.Swapped():
                self.pile.swap_ends()
            case ev.Rigged():
                self.pile.rig(self._in_play["explosive"])
            case ev.DoomSeen():
                self.pile.see_at(event.slot - 1, "doom", self.unseen)
            case ev.Spied():
                if event.hand is not None:
                    self.hands[event.target] = HandBelief(len(event.hand), event.hand)
            case ev.Took():
                self._follow_theft(event)
            case ev.Missed():
                if event.wanted:
                    self.hands[event.target].rule_out(event.wanted)
            case ev.Shown():
                self.pile.see(event.top, self.unseen)
                if event.hand is not None:
                    self.hands[event.seat] = HandBelief(len(event.hand), event.hand)
            case ev.Cancelled() | ev.Attacked() | ev.TurnedRound() | ev.Won():
                pass
            case _:
                assert_never(event)

    def _follow_theft(self, theft: ev.Took) -> None:
        owner, thief = self.hands[theft.target], self.hands[theft.seat]
        if theft.card:
            owner.lose(theft.card)
            thief.gain(theft.card)
        else:
            owner.pass_unseen(thief, chosen=theft.by == "favor")

    def _secret_insertion(self, seat: int) -> None:
        self.pile.insert_secretly()


def caught_up(earlier: Knowledge | None, view: View, events: Sequence[ev.AnyEvent]) -> Knowledge:
    """The same as new Knowledge, but quick when the earlier one is of this game and seat."""
    return earlier if earlier and earlier.catch_up(view, events) else Knowledge(view, events)


def explosion_risk(view: View, events: Sequence[ev.Event]) -> float:
    """The chance that the top card is an explosive, on all that this seat has seen."""
    return Knowledge(view, cast(Sequence[ev.AnyEvent], events)).risk().chance
