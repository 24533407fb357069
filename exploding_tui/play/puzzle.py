"""A puzzle as a kind of game, and the counted attempt at the Daily's puzzle."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from msgspec.structs import replace

from exploding_tui.common.errors import BadInput
from exploding_tui.engine import Move
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import last_state
from exploding_tui.play import daily, progress
from exploding_tui.play.game_kind import Exit, GameKind, Heading
from exploding_tui.play.progress import Progress
from exploding_tui.puzzles.catalogue import Puzzle, titled
from exploding_tui.storage.games import SavedGame
from exploding_tui.storage.key_values import KeyValues
from exploding_tui.storage.store import Store
from exploding_tui.storage.summaries import Summary

_DAILY_LABEL = "Daily puzzle "
"""The counted attempt at a day's puzzle is labelled with this and the date."""


class PuzzleGame(GameKind):
    open_hands = True
    cost_of_giving_up = "The attempt counts as failed."  # or it would take back a bad first move
    table_exit = Exit("List", "puzzles")
    result_exit = Exit("Puzzles", "puzzles")
    result_screen = "puzzle"

    def __init__(self, label: str, puzzle: Puzzle) -> None:
        super().__init__(label)
        self.puzzle = puzzle
        self.place, self.brief = puzzle.place, puzzle.brief
        self.introduction = f"{puzzle.place.capitalize()}, rated {puzzle.rating}. {puzzle.brief}"
        self.clue = puzzle.clue  # a bot's advice could lose it

    @classmethod
    def labelled(cls, label: str) -> GameKind:
        if label.startswith(_DAILY_LABEL):
            with suppress(ValueError):
                return DailyPuzzle(date.fromisoformat(label.removeprefix(_DAILY_LABEL)))
        puzzle = titled(label)
        return PuzzleGame(label, puzzle) if puzzle else GameKind(label)

    def begin(self, store: Store, record: Record, today: date) -> SavedGame:
        """An attempt that counts goes on where it was left, so that leaving undoes no move.

        Today's puzzle is the Daily's however it is reached, or it could be rehearsed with hints.
        """
        todays = DailyPuzzle(today)
        if self.puzzle == todays.puzzle and todays.is_untried(store.key_values):
            return todays.begin(store, todays.record(store.key_values), today)
        is_first = not Progress(store.key_values).has_tried(self.puzzle)
        return _go_on_or_begin(store, record, self.unfinished(store) if is_first else None)

    def unfinished(self, store: Store) -> Summary | None:
        return store.games.first_unfinished("puzzle", self.label)

    def rival_strategy(self) -> Callable[[Record], Move]:
        """A rival sees every card, and makes the move that is hardest to answer."""
        from exploding_tui.puzzles.study import rivals_move

        return rivals_move

    def reveal(self, store: Store, game_id: int) -> bool:
        return True  # every card was shown from the start

    def note_result(self, store: Store, record: Record) -> None:
        progress.note_try(store.key_values, self.puzzle, is_solved(record))

    def result_heading(self, record: Record) -> Heading:
        return Heading(self.puzzle.title, self.place)

    def ending_lines(self, store: Store, record: Record) -> list[str]:
        from exploding_tui.narration.solutions import account

        if is_solved(record):
            lines = [f"Solved! {self.puzzle.lesson}"]
        else:
            command = f"exploding-tui puzzle {self.puzzle.id} --solution"
            lines = [
                f"Not solved. {account(record).slip}",
                f"Try again, or see how it is done: `{command}`.",
            ]
        if tries := Progress(store.key_values).tries(self.puzzle):
            lines.append(tries.rating_line)
        if share := self.share_line(store, record):
            lines.append(share)
        return lines

    def rematch(self, record: Record) -> Record:
        return self.puzzle.record

    def sequel(self, store: Store) -> tuple[str, Record] | None:
        """The game that follows a solution, and its name, if that is not the next puzzle."""
        return None


class DailyPuzzle(PuzzleGame):
    """The first attempt at a day's puzzle. Any later one is a puzzle like the others."""

    why_no_hints = daily.NO_HINTS
    table_exit = result_exit = daily.EXIT

    def __init__(self, day: date) -> None:
        super().__init__(f"{_DAILY_LABEL}{day}", progress.daily_puzzle(day))
        self._day = day

    def is_untried(self, memory: KeyValues) -> bool:
        return daily.puzzle_outcome(self._day, memory) == "untried"

    def record(self, memory: KeyValues) -> Record:
        """The counted attempt, until that has been made."""
        record = self.puzzle.record
        return replace(record, label=self.label) if self.is_untried(memory) else record

    def begin(self, store: Store, record: Record, today: date) -> SavedGame:
        left = self.unfinished(store)
        return _go_on_or_begin(store, record, left, token=None if left else self.label)

    def note_result(self, store: Store, record: Record) -> None:
        super().note_result(store, record)
        daily.note_puzzle(self._day, store.key_values, is_solved(record))

    def share_line(self, store: Store, record: Record) -> str:
        return daily.share_line(self._day, store)

    def result_heading(self, record: Record) -> Heading:
        return Heading("Daily", str(self._day))

    def sequel(self, store: Store) -> tuple[str, Record] | None:
        if store.games.is_spent(str(self._day)):
            return None
        return "Today's deal", daily.deal_on(self._day, store.settings.values.name)


def puzzle_game(attempt: Record) -> PuzzleGame:
    """For the screens that only a puzzle leads to."""
    kind = PuzzleGame.labelled(attempt.label)
    assert isinstance(kind, PuzzleGame)
    return kind


def is_solved(attempt: Record) -> bool:
    return last_state(attempt).winner == 1


def _go_on_or_begin(
    store: Store, record: Record, left: Summary | None, token: str | None = None
) -> SavedGame:
    if left:
        with suppress(BadInput):  # a damaged game must not lock the puzzle
            return store.games.open(left.id)
    return store.games.begin(record, token)
