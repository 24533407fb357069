"""One game in progress. It holds the true state, and hands out only views of it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from exploding_tui.engine import Move, State, View, redact, reduce, view
from exploding_tui.engine.events import AnyEvent, Events
from exploding_tui.engine.moves import PASS
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import digest, replay
from exploding_tui.protocol.table import SeatInfo, TableInfo, Viewer


class Saved(Protocol):
    record: Record

    def save(self, moves: tuple[Move, ...], state: State, /) -> None: ...


class Decision(NamedTuple):
    """A seat must move, and this is what it sees."""

    seat: int
    view: View
    move_number: int


class PendingMoves(NamedTuple):
    """Moves that nobody has seen yet, and what they lead to."""

    moves: tuple[Move, ...]
    state: State
    events: Events


class Match:
    def __init__(self, game: Saved | Record) -> None:
        """A bare record is played without being stored."""
        self._saved = None if isinstance(game, Record) else game
        self._start = game if isinstance(game, Record) else game.record
        self._moves, self._stood_in = self._start.moves, self._start.stood_in
        self._events: list[AnyEvent] = []
        for state, events in replay(self._start):
            self._state = state
            self._events += events
        self.rules = self._state.rules
        self.seats = self._start.seats
        self.people = self._start.people
        self.bot_seed = self._start.bot_seed

    @property
    def over(self) -> bool:
        return self._state.over

    @property
    def moves_made(self) -> int:
        return len(self._moves)

    @property
    def version(self) -> int:
        return len(self._events)

    @property
    def record(self) -> Record:
        """It holds the seed, so it is not for showing before the game is over."""
        moves, stood_in = self._moves, self._stood_in
        return replace(self._start, moves=moves, stood_in=stood_in, digest=digest(self._state))

    def info(
        self, mine: tuple[int, ...], portraits: Mapping[str, str | None], networked: bool = False
    ) -> TableInfo:
        """`portraits` are those that people have chosen, by name."""
        seats = tuple(SeatInfo(s.name, s.bot, portraits.get(s.name)) for s in self.seats)
        return TableInfo(
            rules=self.rules,
            seats=seats,
            mine=mine,
            label=self._start.label,
            origin=self._start.origin,
            networked=networked,
        )

    def view(self, viewer: Viewer) -> View:
        return view(self._state, viewer)

    def events(self, viewer: Viewer, since: int = 0) -> Events:
        return tuple([redact(event, viewer) for event in self._events[since:]])

    def decisions(self) -> Iterator[Decision]:
        """Who must move: one seat, or the rest of a Nope round as if each before it had passed."""
        state, number = self._state, len(self._moves) + 1
        yield Decision(state.to_act, view(state, state.to_act), number)
        while len(state.waiting) > 1:
            (state, _), number = reduce(state, PASS), number + 1
            yield Decision(state.to_act, view(state, state.to_act), number)

    def apply(self, *moves: Move) -> None:
        """Make the moves and commit them, before anyone can see them."""
        step = self.step(moves)
        if self._saved:
            self._saved.save(self._moves + moves, step.state)
        self.advance(step)

    def step(self, moves: Sequence[Move]) -> PendingMoves:
        state, happened = self._state, list[AnyEvent]()
        for move in moves:
            state, events = reduce(state, move)
            happened += events
        return PendingMoves(tuple(moves), state, tuple(happened))

    def advance(self, step: PendingMoves, stood_in: Collection[int] = ()) -> None:
        """`stood_in` are the indexes of the step's moves that were made for a person."""
        self._stood_in += tuple(len(self._moves) + index + 1 for index in stood_in)
        self._state = step.state
        self._moves += step.moves
        self._events += step.events
