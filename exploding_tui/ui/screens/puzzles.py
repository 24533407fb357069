"""The list of puzzles."""

from collections.abc import Iterable

from exploding_tui.puzzles.catalogue import SOLVED, puzzles
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.pick_list import MAIN, Cell, PickList
from exploding_tui.ui.kit.posters import Pitch
from exploding_tui.ui.screens.listing import ListPage


class PuzzlesScreen(ListPage):
    HELP = (
        "Each puzzle can be won for certain from what you are shown, whatever your rivals do "
        "and however the luck falls. Only drawing always loses."
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context, PickList())
        self._solved = context.store.key_values.marked(SOLVED) & {p.title for p in puzzles()}
        unsolved = (i for i, puzzle in enumerate(puzzles()) if puzzle.title not in self._solved)
        self.rows.show(len(puzzles()), self._cells, cursor=next(unsolved, 0))

    def heading(self) -> Title:
        return Title("Puzzles", f"{len(self._solved)} of {len(puzzles())} solved")

    def shortcuts(self) -> Iterable[Shortcut]:
        return Shortcut("Choose", "up", "down"), Shortcut("Play", "select")

    def show_body(self) -> None:
        puzzle = puzzles()[self.rows.cursor]
        self.showcase.show(Pitch(puzzle.title, puzzle.brief, puzzle.teaches[:3]))

    def choose(self, index: int) -> None:
        self.post_message(requests.Begin(puzzles()[index].record))

    def _cells(self, index: int) -> tuple[Cell, ...]:
        puzzle = puzzles()[index]
        solved = puzzle.title in self._solved
        status = Cell("solved", 7, "$success") if solved else Cell(puzzle.difficulty, 7)
        return Cell(f"{index + 1:2}", 2), Cell(puzzle.title, style=MAIN), status
