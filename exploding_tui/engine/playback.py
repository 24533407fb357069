"""A recorded game, open at any of its moments."""

from bisect import bisect_right
from itertools import accumulate

from exploding_tui.engine.cards import Cards
from exploding_tui.engine.events import Events, redact
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import replay
from exploding_tui.engine.state import Hands
from exploding_tui.engine.views import View, view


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
