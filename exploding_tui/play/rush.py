"""A rush: as many puzzles as can be solved in three minutes, each harder than the last."""

import secrets
import time
from collections.abc import Callable
from functools import partial

from exploding_tui.coach.executor import Executor
from exploding_tui.common.chance import shuffled
from exploding_tui.common.errors import counted
from exploding_tui.engine.record import Record
from exploding_tui.match.local import LocalTable
from exploding_tui.play.kinds import is_lost
from exploding_tui.play.puzzle import PuzzleGame, is_solved
from exploding_tui.puzzles.catalogue import Puzzle, bank
from exploding_tui.storage.key_values import KeyValues

SECONDS, MISSES = 180, 3
RULES = "Solve as many as you can in three minutes. They get harder, and three misses end it."
NO_HINTS = "A rush has no hints."
_BEST = "rush-best"
_AMONG = 20
"""Each step picks one of the next so many puzzles, in order of rating."""


def best_rush(memory: KeyValues) -> int:
    return memory.recall(_BEST, int) or 0


class Rush:
    """Its games are not kept, and do not move the player's rating."""

    def __init__(self, memory: KeyValues, clock: Callable[[], float] = time.monotonic) -> None:
        self._memory, self._clock, self._began = memory, clock, clock()
        self._seed = secrets.token_hex(8)
        self.best_before = best_rush(memory)
        self.results: list[tuple[Puzzle, bool]] = []

    @property
    def solved(self) -> int:
        return sum(solved for _, solved in self.results)

    @property
    def misses(self) -> int:
        return len(self.results) - self.solved

    @property
    def seconds_left(self) -> float:
        return max(0.0, SECONDS - (self._clock() - self._began))

    @property
    def is_over(self) -> bool:
        return self.misses >= MISSES or not self.seconds_left or not self._step

    @property
    def puzzle(self) -> Puzzle:
        return shuffled(self._step, self._seed, len(self.results))[0]

    @property
    def _step(self) -> list[Puzzle]:
        first = len(self.results) * _AMONG
        return sorted(bank(), key=lambda puzzle: puzzle.rating)[first : first + _AMONG]

    def table(self, executor: Executor, portrait: str | None = None) -> LocalTable:
        kind = PuzzleGame(self.puzzle.title, self.puzzle)
        return LocalTable(
            self.puzzle.record,
            executor,
            portrait=portrait,
            hints=False,
            strategy=kind.rival_strategy(),
            is_decided=partial(is_lost, kind, executor),
        )

    def note(self, attempt: Record) -> None:
        if self.seconds_left:
            self.results.append((self.puzzle, is_solved(attempt)))
        if self.solved > best_rush(self._memory):
            self._memory.remember(_BEST, self.solved)

    def standing(self) -> str:
        minutes, seconds = divmod(round(self.seconds_left), 60)
        return f"{self.solved} solved · {self.misses} of {MISSES} missed · {minutes}:{seconds:02}"

    def outcome(self) -> str:
        why = "Three misses." if self.misses >= MISSES else "Time is up."
        is_a_record = self.solved > self.best_before
        best = "That is your best!" if is_a_record else f"Your best is {self.best_before}."
        return f"{why} You solved {counted(self.solved, 'puzzle')}. {best}"
