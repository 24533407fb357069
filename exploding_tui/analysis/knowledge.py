"""All that one seat can infer from its view and its events.

The risk meter, the bots and the coach share this one model.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from exploding_tui.analysis.hands import HandBelief
from exploding_tui.analysis.outlook import explosives_left
from exploding_tui.analysis.pile import Layout, PileBelief
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import NEVER_HELD, Card, Cards, spread
from exploding_tui.engine.moves import cards_laid
from exploding_tui.engine.views import View

_ROUNDING = 1e-9


class Risk(Struct, frozen=True):
    """The chance that the top card is an explosive."""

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

    MAX_CELLS = 1_000_000

    def __init__(self, view: View, events: Sequence[ev.AnyEvent]) -> None:
        self.view = view
        self._seen: tuple[ev.AnyEvent, ...] = ()
        self._in_play = Counter(dict(view.rules.counts))
        self._unseen: Counter[Card] | None = None
        sizes, own = _first_hands(view, events)
        fixed = spread(view.rules.hand)
        self.hands = {
            seat: HandBelief(size, own if seat == view.seat and seat in view.alive else fixed)
            for seat, size in enumerate(sizes, 1)
        }
        self.pile = PileBelief(self._in_play.total() - sum(sizes), self.MAX_CELLS)
        self._learn_all(events)

    def catch_up(self, view: View, events: Sequence[ev.AnyEvent]) -> bool:
        """Learn from the newer events. False if they are another game's or seat's."""
        same_eyes = (view.seat, view.rules) == (self.view.seat, self.view.rules)
        if not same_eyes or tuple(events[: len(self._seen)]) != self._seen:
            return False
        self.view = view
        self._learn_all(events)
        own = self.hands[view.seat].known if view.seat in view.alive else ()
        return (own, len(self.pile)) == (view.hand, view.pile_size)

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
    def known_pile(self) -> Layout:
        return self.pile.known()

    def risk(self, position: int = 0) -> Risk:
        if position >= self.view.pile_size:
            return Risk(0.0)
        chance = self.pile.chance("explosive", {"explosive": self.explosives}, position)
        if not _ROUNDING < chance < 1 - _ROUNDING:
            return Risk(float(round(chance)))
        return Risk(chance, self.pile.guessed)

    def likely_hand(self, seat: int) -> dict[Card, float]:
        """The expected number of each kind in a hand. Unlike the risk, it is an estimate."""
        unseen = self.unseen
        layout = max(self.pile.layouts, key=self.pile.layouts.__getitem__)
        holder = self.hands[seat]
        pile_room = len(layout) - unseen["explosive"] - unseen["blank"]
        pile_room -= sum(card is not None and card not in NEVER_HELD for card in layout)
        room = {s: max(0.0, h.unknown - sum(h.maybe.values())) for s, h in self.hands.items()}
        likely = {}
        for card in self.view.rules.holdable:
            traced = sum(hand.maybe.get(card, 0.0) for hand in self.hands.values())
            loose = max(0.0, unseen[card] - layout.count(card) - traced)
            fits = {s: max(0.0, room[s] - h.ruled_out[card]) for s, h in self.hands.items()}
            share = fits[seat] / max(sum(fits.values()) + pile_room, 1.0)
            likely[card] = holder.sure[card] + holder.maybe.get(card, 0.0) + loose * share
        return likely

    def _learn_all(self, events: Sequence[ev.AnyEvent]) -> None:
        for event in events[len(self._seen) :]:
            self._learn(event)
            self._unseen = None
        self._seen = tuple(events)

    def _learn(self, event: ev.AnyEvent) -> None:
        hand = self.hands[event.seat]
        for card in _spent(event):
            hand.lose(card)
            self._in_play[card] -= 1
        match event:
            case ev.Drew():
                drawn = self.pile.draw(event.card, self.unseen)
                if drawn == "blank":
                    self._in_play["blank"] -= 1
                elif drawn != "explosive":
                    hand.gain(drawn)
            case ev.Peeked() if event.cards:
                self.pile.see(event.cards, self.unseen)
            case ev.Shuffled():
                self.pile.shuffle(len(self.pile) + event.after_defuse)
            case ev.Skipped() if event.buried:
                self.pile.bury()
            case ev.Inserted() if event.slot:
                self.pile.insert(event.slot)
            case ev.Inserted():
                self._secret_insertion(event.seat)
            case ev.Exploded():
                self._in_play["explosive"] -= 1
                hand.rule_out("defuse")
            case ev.Took() if event.card:
                self.hands[event.target].lose(event.card)
                hand.gain(event.card)
            case ev.Took():
                self.hands[event.target].pass_unseen(hand, chosen=event.by == "favor")
            case ev.Missed() if event.wanted:
                self.hands[event.target].rule_out(event.wanted)
            case ev.Shown():
                self.pile.see(event.top, self.unseen)
                if event.hand is not None:
                    self.hands[event.seat] = HandBelief(len(event.hand), event.hand)

    def _secret_insertion(self, seat: int) -> None:
        self.pile.insert_secretly()


def caught_up(earlier: Knowledge | None, view: View, events: Sequence[ev.AnyEvent]) -> Knowledge:
    """The same as new Knowledge, but quick when the earlier one is of this game and seat."""
    return earlier if earlier and earlier.catch_up(view, events) else Knowledge(view, events)


def explosion_risk(view: View, events: Sequence[ev.AnyEvent]) -> float:
    """The chance that the top card is an explosive, on all that this seat has seen."""
    return Knowledge(view, events).risk().chance


def _spent(event: ev.AnyEvent) -> Cards:
    match event:
        case ev.Played():
            return cards_laid(event.move)
        case ev.Noped():
            return ("nope",)
        case ev.Defused():
            return ("defuse",)
    return ()


def _hand_changes(event: ev.AnyEvent) -> Iterator[tuple[int, Card | None, int]]:
    for card in _spent(event):
        yield event.seat, card, -1
    if isinstance(event, ev.Drew) and event.card not in NEVER_HELD:
        yield event.seat, event.card, 1
    elif isinstance(event, ev.Took):
        yield event.seat, event.card, 1
        yield event.target, event.card, -1


def _first_hands(view: View, events: Sequence[ev.AnyEvent]) -> tuple[list[int], Cards]:
    """Every hand's size and the seat's own cards before the first move, by undoing the events."""
    sizes, own = list(view.hand_sizes), Counter(view.hand)
    for event in events:
        for seat, card, change in _hand_changes(event):
            sizes[seat - 1] -= change
            if seat == view.seat and card:
                own[card] -= change
    return sizes, tuple(own.elements())
