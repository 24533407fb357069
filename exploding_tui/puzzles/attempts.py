"""Beginning a game of a puzzle, and seeing that its result is never lost."""

from contextlib import suppress
from datetime import date

from msgspec.structs import replace

from exploding_tui.common.errors import BadInput
from exploding_tui.engine import Move, State
from exploding_tui.engine.record import Record
from exploding_tui.puzzles.catalogue import daily_puzzle, day_of, puzzle_of
from exploding_tui.puzzles.daily import daily_puzzle_record
from exploding_tui.puzzles.progress import Progress, note_result
from exploding_tui.storage.games import SavedGame
from exploding_tui.storage.key_values import KeyValues
from exploding_tui.storage.store import Store


class RatedGame:
    """A stored game. If it is a puzzle, its result is noted with its last move, before it shows."""

    def __init__(self, game: SavedGame, memory: KeyValues) -> None:
        self.record = game.record
        self._game, self._memory = game, memory

    def save(self, moves: tuple[Move, ...], state: State) -> None:
        self._game.save(moves, state)
        if state.over:
            note_result(self._memory, replace(self.record, moves=moves, digest=None))


def begin_attempt(store: Store, record: Record, today: date) -> SavedGame:
    """An attempt that counts goes on where it was left, so that leaving undoes no move.

    Today's puzzle is the Daily's however it is reached, or it could be rehearsed with hints.
    """
    puzzle = puzzle_of(record.origin, record.label)
    if puzzle and record.label == daily_puzzle(today).title:
        record = daily_puzzle_record(today, store.key_values)
    is_first = puzzle and not Progress(store.key_values).has_tried(puzzle)
    day = day_of(record.origin, record.label)
    left = store.games.unfinished_puzzle(record.label) if is_first or day else None
    if left:
        with suppress(BadInput):  # a damaged game must not lock the puzzle
            return store.games.open(left.id)
    return store.games.begin(record, token=record.label if day and not left else None)
