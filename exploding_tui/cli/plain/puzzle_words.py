"""What the plain interface prints after a puzzle."""

from collections.abc import Iterator

from exploding_tui.engine.record import Record
from exploding_tui.narration import solutions
from exploding_tui.narration.story import winner_of
from exploding_tui.play import daily
from exploding_tui.puzzles.catalogue import Puzzle, day_of
from exploding_tui.puzzles.progress import Progress
from exploding_tui.storage.store import Store


def ending_lines(puzzle: Puzzle, attempt: Record, store: Store) -> Iterator[str]:
    if winner_of(attempt) == 1:
        yield f"Solved! {puzzle.lesson}"
    else:
        yield f"Not solved. {solutions.account(attempt).slip}"
        yield f"Try again, or see how it is done: `exploding-tui puzzle {puzzle.id} --solution`."
    if tries := Progress(store.key_values).tries(puzzle):
        yield solutions.rating_line(tries)
    if day := day_of(attempt.origin, attempt.label):
        yield daily.share_line(day, store)


def solution_lines(puzzle: Puzzle) -> Iterator[str]:
    solution = solutions.solution(puzzle.record)
    yield f"{puzzle.title}: {puzzle.place}, rated {puzzle.rating}."
    yield from solution.opening
    for number, mark, move, sequel in solution.steps:
        yield f"{number:>2}{mark:2}{move}. {sequel}".rstrip()
    yield from (solutions.LEGEND, puzzle.lesson)
