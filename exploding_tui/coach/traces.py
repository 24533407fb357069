"""Each physical card of a game, followed from the deal, and what one seat learned of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Literal, NamedTuple, assert_never

from exploding_tui.analysis.ledger import spent
from exploding_tui.engine import AnyEvent, Card, State, redact
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import NEVER_HELD, Cards, spread
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import replay
from exploding_tui.engine.rules import FIRST_RULES
from exploding_tui.engine.turns import roll

Cause = Literal["shuffle", "pair", "favor", "insert", "order"]
KNOWN_RULES = (*FIRST_RULES, "safe_peeks")
DEAL = 0
_NEVER = -1


@dataclass(eq=False)
class Trace:
    """The way that one card went. Time is counted in events, and the deal is at 0."""

    card: Card
    last_seen: int = _NEVER
    last_denied: dict[Card, int] = field(default_factory=dict)
    """When the seat last learned that it was not of each kind."""

    def could_be(self, card: Card, time: int) -> bool:
        """Whether this card could have gone its way from then on, for all that the seat saw."""
        if self.last_seen >= time:
            return card == self.card
        return self.last_denied.get(card, _NEVER) < time


class SecretChoice(NamedTuple):
    """A moment when cards moved, and the seat may not have seen which went where."""

    kind: Cause
    time: int
    move: int
    """The index of the move that did it."""
    before: State
    traces: tuple[Trace, ...]
    """The pile or its top, as it was left; or a robbed hand, the card that went first."""


class Tracing:
    def __init__(self, record: Record, seat: int) -> None:
        steps = list(replay(record))
        start = self._before = steps[0][0]
        self._seat, self._time = seat, DEAL
        self._pile = [Trace(card) for card in start.pile]
        self._hands = {n: [Trace(card) for card in hand] for n, hand in enumerate(start.hands, 1)}
        self._lifted: list[Trace] = []
        self.first_pile = tuple(self._pile)
        self.first_hands = tuple(map(tuple, self._hands.values()))
        self.secrets: list[SecretChoice] = []
        self._see(self._hands[seat])
        self._deny(chain(*self.first_hands), *NEVER_HELD)
        for holder, hand in enumerate(self.first_hands, 1):
            self._see(_picked(hand, spread(start.rules.hand_of(holder))))
        for move, (state, events) in enumerate(steps, -1):
            self._move = move
            for event in events:
                self._time += 1
                self._follow(event, secret=redact(event, seat) != event)
            self._before = state

    def _follow(self, event: AnyEvent, secret: bool) -> None:
        pile, hand = self._pile, self._hands[event.seat]
        for trace in _picked(hand, spent(event)):
            self._see([trace])
            hand.remove(trace)
        match event:
            case ev.Drew():
                self._draw(pile.pop(0 if event.place == "top" else -1), hand, secret)
            case ev.Inserted():
                assert event.slot
                pile.insert(event.slot - 1, self._lifted[0])
                if secret:
                    self._note_secret("insert", pile)
                else:
                    self._see(self._lifted)
            case ev.Shuffled():
                self._shuffle(self._lifted + pile if event.after_defuse else pile)
                self._note_secret("shuffle", self._pile)
            case ev.Rigged():
                self._shuffle(pile)
                self._pile.sort(key=lambda trace: trace.card != "explosive")
                self._see(trace for trace in pile if trace.card == "explosive")
                self._note_secret("shuffle", self._pile)
            case ev.Reordered():
                assert event.order
                pile[: len(event.order)] = top = [pile[place - 1] for place in event.order]
                if secret:
                    self._note_secret("order", top)
            case ev.Took():
                self._steal(event, secret)
            case ev.Swapped():
                pile[0], pile[-1] = pile[-1], pile[0]
            case ev.Skipped():
                if event.buried:
                    pile.append(pile.pop(0))
            case ev.Peeked():
                if not secret:
                    self._see(pile[: len(event.cards or ())])
            case ev.Spied():
                if not secret:
                    self._see(self._hands[event.target])
            case ev.Shown():
                self._see(pile[: len(event.top)] + (hand if event.hand else []))
            case ev.DoomSeen():
                self._see([pile[event.slot - 1]])
            case ev.Missed():
                if event.wanted:
                    self._deny(self._hands[event.target], event.wanted)
            case ev.Played():
                if event.wilds and event.move.card:  # real cards are spent first
                    self._deny(hand, event.move.card)
            case ev.Exploded():
                if event.by == "explosive":
                    self._deny(hand, "defuse")
            case ev.Triggered() | ev.Gained() | ev.Added() | ev.Buried() | ev.Glimpsed():
                raise AssertionError("only a charm does this, and charms are not in KNOWN_RULES")
            case ev.Noped() | ev.Defused() | ev.Cancelled() | ev.Attacked():
                pass
            case ev.TurnedRound() | ev.Won():
                pass
            case _:
                assert_never(event)

    def _draw(self, trace: Trace, hand: list[Trace], secret: bool) -> None:
        if secret:
            self._deny([trace], *NEVER_HELD)
        else:
            self._see([trace])
        if trace.card in NEVER_HELD:
            self._lifted = [trace]
        else:
            hand.append(trace)

    def _shuffle(self, traces: list[Trace]) -> None:
        self._pile = _picked(traces, roll(self._before, tuple(trace.card for trace in traces)))

    def _steal(self, theft: ev.Took, secret: bool) -> None:
        assert theft.card
        robbed = self._hands[theft.target]
        (trace,) = _picked(robbed, (theft.card,))
        robbed.remove(trace)
        self._hands[theft.seat].append(trace)
        if not secret:
            self._see([trace])
        if theft.by != "triple":
            self._note_secret(theft.by, [trace, *robbed])

    def _note_secret(self, kind: Cause, traces: list[Trace]) -> None:
        self.secrets.append(SecretChoice(kind, self._time, self._move, self._before, tuple(traces)))

    def _see(self, traces: Iterable[Trace]) -> None:
        for trace in traces:
            trace.last_seen = self._time

    def _deny(self, traces: Iterable[Trace], *cards: Card) -> None:
        for trace in traces:
            trace.last_denied |= dict.fromkeys(cards, self._time)


def _picked(traces: Sequence[Trace], cards: Cards) -> list[Trace]:
    """One for each of these cards. Those already seen go first, so that the rest stay unseen."""
    by_kind: dict[Card, list[Trace]] = {}
    for trace in sorted(traces, key=lambda trace: trace.last_seen):
        by_kind.setdefault(trace.card, []).append(trace)
    return [by_kind[card].pop() for card in cards]
