"""A chest's puzzle, which is named only once the one try is over."""

from msgspec.structs import replace

from exploding_tui.engine.record import Record
from exploding_tui.play.campaign.run import Chest


def as_a_puzzle(chest: Chest, attempt: Record) -> Record:
    """The same moves as an attempt at the bank's puzzle, which has a solution to show."""
    from exploding_tui.puzzles.catalogue import puzzles

    puzzle = puzzles()[chest.puzzle - 1].record
    return replace(attempt, origin=puzzle.origin, label=puzzle.label)
