"""Playing a record again, to its end or to any moment, and the digest that checks where it ends."""

from bisect import bisect_right
from collections.abc import Iterator
from hashlib import sha256
from itertools import accumulate

import msgspec

from exploding_tui.common.errors import BadInput
from exploding_tui.engine.cards import Cards
from exploding_tui.engine.events import Events, redact
from exploding_tui.engine.moves import IllegalMove
from exploding_tui.engine.record import Record
from exploding_tui.engine.reducer import reduce
from exploding_tui.engine.setup import from_position, new_game, opening_events
from exploding_tui.engine.state import Hands, State
from exploding_tui.engine.views import View, view


def digest(state: State) -> str:
    """Stored in files, so these fields and their order must never change.

    Those that came later count only once a card has changed them, or the rules have set them.
    """
    cards = [state.pile, state.hands, state.discard, state.out, state.rolls, state.winner]
    turn = [state.phase, state.to_act, state.turn, state.owed, state.attacked]
    play = [str(state.play or ""), state.nopes, state.waiting]
    later = [state.direction, state.to_insert, state.doom_up]
    parts = [cards, turn, play] if later == [1, "explosive", False] else [cards, turn, play, later]
    if state.rules.later_rules:
        parts.append([state.rules.later_rules, state.fired, state.made])
    return sha256(msgspec.json.encode(parts)).hexdigest()[:16]


def replay(record: Record) -> Iterator[tuple[State, Events]]:
    """The opening, then the state and events after each move. Raises if it does not add up."""
    if record.position:
        state = from_position(record.rules, record.seed, record.position)
        yield state, opening_events(record.position)
    else:
        state = new_game(record.rules, record.seed)
        yield state, ()
    for number, move in enumerate(record.moves, 1):
        try:
            state, events = reduce(state, move)
        except IllegalMove as error:
            raise IllegalMove(f"move {number} ({move}) is illegal: {error}") from error
        yield state, events
    if record.digest not in (None, digest(state)):
        raise BadInput(
            "the moves do not lead to the recorded digest: the game was edited or damaged "
            '(remove "digest" from a file that you changed on purpose)'
        )


def last_state(record: Record) -> State:
    *_, (state, _) = replay(record)
    return state


def is_finished(record: Record) -> bool:
    return last_state(record).over


class Playback:
    """A moment is the number of moves made. Stepping passes over moves that show nothing."""

    def __init__(self, record: Record) -> None:
        steps = list(replay(record))
        self.seats = record.seats
        self._states = [state for state, _ in steps]
        self._events = tuple(event for _, events in steps for event in events)
        self._told = list(accumulate(len(events) for _, events in steps))
        self._redacted: dict[int | None, Events] = {}
        self.last = len(steps) - 1
        eventful = (moment for moment, (_, events) in enumerate(steps) if events)
        self._stops = sorted({0, *eventful, self.last})

    def step(self, moment: int, by: int) -> int:
        index = bisect_right(self._stops, moment) - 1 + by
        return self._stops[min(max(index, 0), len(self._stops) - 1)]

    def view(self, moment: int, seat: int | None) -> View:
        return view(self._states[moment], seat)

    def events(self, moment: int, seat: int | None) -> Events:
        return self._seen_by(seat)[: self._told[moment]]

    def news(self, moment: int, seat: int | None) -> Events:
        """The events of the one move that led to this moment."""
        return self._seen_by(seat)[self._told[moment - 1] if moment else 0 : self._told[moment]]

    def all_events(self, moment: int) -> Events:
        return self._events[: self._told[moment]]

    def all_cards(self, moment: int) -> tuple[Cards, Hands]:
        state = self._states[moment]
        return state.pile, state.hands

    def _seen_by(self, seat: int | None) -> Events:
        if seat not in self._redacted:
            self._redacted[seat] = tuple(redact(event, seat) for event in self._events)
        return self._redacted[seat]
