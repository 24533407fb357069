"""python -m tools.puzzles.measure"""

from collections.abc import Sequence
from itertools import count
from statistics import fmean, median

import click

from exploding_tui.engine import Move, legal_moves
from exploding_tui.puzzles.catalogue import BANDS, Puzzle, bank, lessons
from exploding_tui.puzzles.study import PuzzleState, Study

_FORESIGHTS = (1, 2, 4)
_HARDEST_LESSONS = ("Prickly pair", "Going bananas", "The final countdown")


def first_try(study: Study, standing: PuzzleState, foresight: int) -> float:
    """The chance of keeping the sure win to the end, against the rivals that the game seats.

    The player picks evenly among the moves that do not lose within so many more of their own.
    """
    state, worlds, _ = standing
    if state.over or not study.prover.can_win(worlds):
        return state.winner == 1
    moves = _safe_looking(study, standing, foresight) if state.to_act == 1 else []
    moves = moves or [study.defence(standing)]
    return fmean(first_try(study, standing.after(move), foresight) for move in moves)


def depth(study: Study) -> int:
    """How many of their own moves a player must see ahead to rule out every wrong first move."""
    winning = study.prover.winning_moves(study.opening.worlds)
    return next(n for n in count(1) if _safe_looking(study, study.opening, n) == winning)


def _safe_looking(study: Study, standing: PuzzleState, foresight: int) -> list[Move]:
    moves = legal_moves(standing.state)
    return [move for move in moves if study.prover.lasts_after(standing.worlds, move, foresight)]


def _row(name: str, puzzles: Sequence[Puzzle], sample: int) -> str:
    figures = []
    for puzzle in puzzles[:sample]:
        study = Study(puzzle.record)
        only_moves = sum(map(study.is_only_move, study.solution()))
        chances = (first_try(study, study.opening, foresight) for foresight in _FORESIGHTS)
        figures.append((puzzle.rating, only_moves, depth(study), *chances))
    columns = [median(column) for column in zip(*figures, strict=True)]
    cells = [*(f"{n:g}" for n in columns[:3]), *(f"{share:.1%}" for share in columns[3:])]
    return f"| {name} | {len(puzzles)} | {' | '.join(cells)} |"


@click.command(context_settings={"show_default": True})
@click.option("--sample", type=click.IntRange(min=1), default=40, help="Puzzles of each level.")
def measure(sample: int) -> None:
    """Print how hard each level is. Each figure is a median."""
    looks = " | ".join(f"sees {foresight}" for foresight in _FORESIGHTS)
    click.echo(f"| level | puzzles | rating | only moves | depth | {looks} |")
    hardest = [lesson for lesson in lessons() if lesson.title in _HARDEST_LESSONS]
    click.echo(_row("the hardest lessons", hardest, sample))
    for band in BANDS:
        click.echo(_row(band, [puzzle for puzzle in bank() if puzzle.difficulty == band], sample))


if __name__ == "__main__":
    measure()
