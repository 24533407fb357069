"""Playing a record again, and the digest that checks where it ends."""

from collections.abc import Iterator
from hashlib import sha256

import msgspec

from exploding_tui.common.errors import BadInput
from exploding_tui.engine.events import Events
from exploding_tui.engine.moves import IllegalMove
from exploding_tui.engine.record import Record
from exploding_tui.engine.reducer import reduce
from exploding_tui.engine.setup import from_position, new_game, opening_events
from exploding_tui.engine.state import State


def digest(state: State) -> str:
    """Stored in files, so these fields and their order must never change.

    Those that came later count only once a card has changed them.
    """
    cards = [state.pile, state.hands, state.discard, state.out, state.rolls, state.winner]
    turn = [state.phase, state.to_act, state.turn, state.owed, state.attacked]
    play = [str(state.play or ""), state.nopes, state.waiting]
    later = [state.direction, state.to_insert, state.doom_up]
    parts = [cards, turn, play] if later == [1, "explosive", False] else [cards, turn, play, later]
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
