"""One game in progress. It holds the true state, and hands out only views of it."""

from typing import NamedTuple

from msgspec.structs import replace

from exploding_tui.engine import Event, Move, View, redact, reduce, view
from exploding_tui.engine.events import Events
from exploding_tui.engine.moves import PASS
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import digest, replay
from exploding_tui.storage.games import SavedGame


class Ask(NamedTuple):
    """A seat must move, and this is all that it knows."""

    seat: int
    view: View
    events: Events
    move_number: int


class Match:
    def __init__(self, game: SavedGame | Record) -> None:
        """A bare record is played without being stored."""
        self._saved = game if isinstance(game, SavedGame) else None
        self._start = game.record if isinstance(game, SavedGame) else game
        self._moves = self._start.moves
        self._events: list[Event] = []
        self._redacted: dict[int | None, Events] = {}
        for state, events in replay(self._start):
            self._state = state
            self._events += events
        self.rules = self._state.rules
        self.seats = self._start.seats
        self.names = self._start.names
        self.people = self._start.people
        self.label = self._start.label
        self.origin = self._start.origin
        self.bot_seed = self._start.bot_seed

    @property
    def over(self) -> bool:
        return self._state.over

    @property
    def record(self) -> Record:
        """It holds the seed, so it is not for showing before the game is over."""
        return replace(self._start, moves=self._moves, digest=digest(self._state))

    def view(self, seat: int | None) -> View:
        return view(self._state, seat)

    def events(self, seat: int | None) -> Events:
        known = self._redacted.get(seat, ())
        if fresh := self._events[len(known) :]:
            known = self._redacted[seat] = (*known, *(redact(event, seat) for event in fresh))
        return known

    def asks(self) -> list[Ask]:
        """Who must move: one seat, or the rest of a Nope round as if each before it had passed."""
        state = self._state
        asks: list[Ask] = []
        while True:
            seat = state.to_act
            number = len(self._moves) + len(asks) + 1
            asks.append(Ask(seat, view(state, seat), self.events(seat), number))
            if len(state.waiting) < 2:
                return asks
            state, _ = reduce(state, PASS)

    def apply(self, move: Move) -> bool:
        """Make a move and commit it, before anyone can see it. Says whether anything happened."""
        state, events = reduce(self._state, move)
        moves = (*self._moves, move)
        if self._saved:
            self._saved.save(moves, state)
        self._state, self._moves = state, moves
        self._events += events
        return bool(events)
