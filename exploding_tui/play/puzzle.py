"""A puzzle as a kind of game, from the lessons, the bank or the Daily."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import cast

from msgspec.structs import replace

from exploding_tui.common.errors import BadInput, in_words
from exploding_tui.engine import Move
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import last_state
from exploding_tui.play import daily, progress
from exploding_tui.play.game_kind import Exit, GameKind, Heading
from exploding_tui.play.progress import Progress
from exploding_tui.puzzles.catalogue import Puzzle, bank, from_entry, titled
from exploding_tui.puzzles.daily_pool import line_for, read_pool
from exploding_tui.storage.games import SavedGame
from exploding_tui.storage.store import Store
from exploding_tui.storage.summaries import Summary

_DAILY_LABEL = re.compile(rf"Daily (\S+) ({'|'.join(daily.LEVELS)})")
_OLD_DAILY_LABEL = re.compile(r"Daily puzzle (\S+)")
_OLD_DAILY_PUZZLES = 289
"""Before 2.0, the Daily went through the bank's first so many medium and hard puzzles."""


class PuzzleGame(GameKind):
    open_hands = True
    is_coached = False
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
        with suppress(ValueError):
            if found := _DAILY_LABEL.fullmatch(label):
                return DailyPuzzle(date.fromisoformat(found[1]), cast(daily.Level, found[2]))
            if found := _OLD_DAILY_LABEL.fullmatch(label):
                middling = [each for each in bank() if each.difficulty in ("medium", "hard")]
                number = date.fromisoformat(found[1]).toordinal() % _OLD_DAILY_PUZZLES
                return PuzzleGame(label, middling[number])
        puzzle = titled(label)
        return PuzzleGame(label, puzzle) if puzzle else GameKind(label)

    def begin(self, store: Store, record: Record) -> SavedGame:
        """An attempt that counts goes on where it was left, so that leaving undoes no move."""
        is_first = not Progress(store.key_values).has_tried(self.puzzle)
        return _go_on_or_begin(store, record, self.unfinished(store) if is_first else None)

    def unfinished(self, store: Store) -> Summary | None:
        return store.games.first_unfinished("puzzle", self.label)

    def rival_strategy(self) -> Callable[[Record], Move]:
        """A rival sees every card, and makes the move that is hardest to answer."""
        from exploding_tui.puzzles.study import rivals_move

        return rivals_move

    def loss_check(self) -> Callable[[Record], bool]:
        from exploding_tui.puzzles.study import has_slipped

        return has_slipped

    def reveal(self, store: Store, game_id: int) -> bool:
        return True  # every card was shown from the start

    def note_result(self, store: Store, record: Record) -> None:
        progress.note_try(store.key_values, self.puzzle, is_solved(record))

    def result_heading(self, record: Record) -> Heading:
        return Heading(self.puzzle.title, self.place)

    def ending_lines(self, store: Store, record: Record) -> list[str]:
        from exploding_tui.narration.solutions import account

        lines = [f"Solved! {self.puzzle.lesson}"]
        if not is_solved(record):
            lines = [f"Not solved. {account(record).slip}"]
            if self.shows_its_solution(store):
                command = f"exploding-tui puzzle {self._argument} --solution"
                lines.append(f"Try again, or see how it is done: `{command}`.")
        return [*lines, *self.standing(store)]

    def offers_another_try(self, store: Store, record: Record) -> bool:
        return not is_solved(record)

    def rematch(self, record: Record) -> Record:
        return self.puzzle.record

    @property
    def _argument(self) -> str:
        return str(self.puzzle.id)

    def shows_its_solution(self, store: Store) -> bool:
        return Progress(store.key_values).has_tried(self.puzzle)

    def standing(self, store: Store) -> list[str]:
        """What the last attempt has done to the player's score."""
        tries = Progress(store.key_values).tries(self.puzzle)
        return [tries.rating_line] if tries else []

    def share(self, store: Store) -> str:
        """To paste into a chat."""
        return ""

    def sequel(self, store: Store) -> Puzzle | None:
        return Progress(store.key_values).after(self.puzzle)


class DailyPuzzle(PuzzleGame):
    """The first three tries count. It does not move the player's rating."""

    why_no_hints = "The Daily has no hints: you have three tries."
    table_exit = result_exit = daily.EXIT

    def __init__(self, day: date, level: daily.Level) -> None:
        label, entry = f"Daily {day} {level}", getattr(line_for(day, read_pool()), level)
        super().__init__(label, from_entry(0, replace(entry, title=label)))
        self._day, self._level = day, level
        self.place = f"{level} puzzle"
        self.introduction = f"The {self.place}, rated {self.puzzle.rating}. {self.brief}"

    @property
    def title(self) -> str:
        return f"Daily {self._day}"

    def begin(self, store: Store, record: Record) -> SavedGame:
        """Two windows that begin the same try are at one game."""
        tries, left = self._tries(store), self.unfinished(store)
        token = None if left or tries.are_over else f"{self.label} try {len(tries.results) + 1}"
        return _go_on_or_begin(store, record, left, token)

    def note_result(self, store: Store, record: Record) -> None:
        daily.note_try(self._day, self._level, store, is_solved(record))

    def result_heading(self, record: Record) -> Heading:
        return Heading(self.title, self.place)

    @property
    def _argument(self) -> str:
        return f"{self._level} --daily"

    def shows_its_solution(self, store: Store) -> bool:
        return self._tries(store).are_over

    def tries_left(self, tries: daily.DailyTries) -> str:
        if tries.are_over:
            return "Your score is in, and any more tries are practice."
        left = daily.TRIES - len(tries.results)
        return f"You have {in_words(left)} {'try' if left == 1 else 'tries'}, and no hints."

    def standing(self, store: Store) -> list[str]:
        return [self.tries_left(self._tries(store)), *daily.grid(self._day, store)]

    def share(self, store: Store) -> str:
        return "\n".join(daily.grid(self._day, store, for_a_chat=True))

    def sequel(self, store: Store) -> Puzzle | None:
        puzzles = daily.results_on(self._day, store).puzzles
        left = (
            level for level in daily.LEVELS if level != self._level and not puzzles[level].are_over
        )
        return next((DailyPuzzle(self._day, level).puzzle for level in left), None)

    def _tries(self, store: Store) -> daily.DailyTries:
        return daily.results_on(self._day, store).puzzles[self._level]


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
