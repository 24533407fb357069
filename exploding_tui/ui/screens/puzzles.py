"""The list of puzzles."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Horizontal

from exploding_tui.puzzles.catalogue import SOLVED, puzzles
from exploding_tui.ui.kit.bars import KeyHint, Title
from exploding_tui.ui.kit.posters import Pitch, Showcase
from exploding_tui.ui.kit.row_list import Rows
from exploding_tui.ui.screens.listing import ListPage


class PuzzlesScreen(ListPage):
    HELP = (
        "Each puzzle can be won for certain from what you are shown, whatever your rivals do "
        "and however the luck falls. Only drawing always loses."
    )

    def __init__(self) -> None:
        super().__init__()
        self._showcase = Showcase()
        self._solved = self.app.store.key_values.marked(SOLVED) & {p.title for p in puzzles()}
        unsolved = (i for i, puzzle in enumerate(puzzles()) if puzzle.title not in self._solved)
        self.cursor = next(unsolved, 0)

    def body(self) -> ComposeResult:
        yield Horizontal(self.rows, self._showcase, id="choice")

    def heading(self) -> Title:
        return Title("Puzzles", f"{len(self._solved)} of {self.length()} solved")

    def length(self) -> int:
        return len(puzzles())

    def key_hints(self) -> Iterable[KeyHint]:
        yield from (self.pair_hint("up", "down", "Choose", "move(1)"), self.hint("select", "Play"))

    def show_body(self) -> None:
        self.rows.show(Rows(self.length(), self._row, (2, 0, 7), self.cursor, main_column=1))
        puzzle = puzzles()[self.cursor]
        self._showcase.show(Pitch(puzzle.title, puzzle.brief, puzzle.teaches[:3]))

    def choose(self) -> None:
        self.app.begin(puzzles()[self.cursor].record)

    def _row(self, index: int) -> tuple[str, ...]:
        puzzle = puzzles()[index]
        status = "solved" if puzzle.title in self._solved else puzzle.difficulty
        return f"{index + 1:2}", puzzle.title, status
