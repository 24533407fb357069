"""All that it takes to play a game again."""

from collections.abc import Iterator
from hashlib import sha256
from typing import Literal

import msgspec
from msgspec import Struct

from exploding_tui.common.errors import BadInput
from exploding_tui.engine import IllegalMove, Move, Rules, State, new_game, reduce
from exploding_tui.engine.events import Events
from exploding_tui.engine.rules import REVISION
from exploding_tui.engine.setup import Position, from_position, opening_events

Origin = Literal["random", "daily", "chosen", "practice", "puzzle"]
"""Where the deal came from. Only the first two count in the statistics."""


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str
    bot: str | None = None
    """A level or `module:Class`. None is a person."""
    you: bool = False
    """The person whose statistics these are."""


class Record(Struct, frozen=True, kw_only=True):
    rules: Rules
    seed: str
    seats: tuple[Seat, ...]
    label: str
    """The mode, or the name of a custom game or puzzle."""
    engine: int = REVISION
    """The revision of the rules that it is played by."""
    origin: Origin = "practice"
    bot_seed: str = ""
    position: Position | None = None
    moves: tuple[Move, ...] = ()
    digest: str | None = None
    """Of the last state."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats, 1) if not seat.bot)


def digest(state: State) -> str:
    """Stored in files, so these fields and their order must never change."""
    cards = [state.pile, state.hands, state.discard, state.out, state.rolls, state.winner]
    turn = [state.phase, state.to_act, state.turn, state.owed, state.attacked]
    play = [str(state.play or ""), state.nopes, state.waiting]
    return sha256(msgspec.json.encode([cards, turn, play])).hexdigest()[:16]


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
