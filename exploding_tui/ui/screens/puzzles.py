"""The puzzles, shelf by shelf, under the one that suits the player next."""

from collections.abc import Iterable
from operator import attrgetter

from textual import on
from textual.app import ComposeResult

from exploding_tui.match import lineup
from exploding_tui.play.progress import Progress
from exploding_tui.puzzles.catalogue import BANDS, Puzzle, band_of, bank, lessons
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.pick_list import MAIN, Cell, PickList
from exploding_tui.ui.kit.posters import Pitch
from exploding_tui.ui.kit.tabs import TabRow, Tabs
from exploding_tui.ui.screens.listing import ListPage

_SHELVES = ("lessons", *BANDS)


class PuzzlesScreen(ListPage):
    HELP = (
        "Each puzzle can be won for certain from what you are shown, whatever your rivals do "
        "and however the luck falls. Only drawing always loses. The lessons teach every card. "
        "In all the others, just one first move wins.\n"
        "The number beside a puzzle is its rating. Yours goes up when you solve a puzzle at the "
        "first try, and down when you do not. The top row is always a puzzle near your rating.\n"
        "Once you have played a puzzle to the end, you can see its solution."
    )
    HELP_AT_HOME = "`exploding-tui puzzle N` opens one by its number."
    BINDINGS = [bind("left", "turn(-1)"), bind("right", "turn(1)"), bind_fixed("s", "solution")]

    def __init__(self, context: Context) -> None:
        super().__init__(context, PickList(spaced=False))
        self._tabs = Tabs()
        self._progress = progress = Progress(context.store.key_values)
        self._for_you = progress.at_your_level(lineup.today())
        lesson = progress.next_lesson()
        if lesson and not any(map(progress.has_tried, bank())):
            self._open_shelf(0, cursor=lesson.id)
        else:
            self._open_shelf(_SHELVES.index(band_of(progress.rating)), cursor=0)

    @property
    def _pointed_at(self) -> Puzzle:
        return self._listed[self.rows.cursor]

    def body(self) -> ComposeResult:
        yield self._tabs
        yield from super().body()

    def heading(self) -> Title:
        shelf = self._listed[1:]
        solved = f"{sum(map(self._progress.has_solved, shelf))} of {len(shelf)} solved"
        return Title("Puzzles", f"{solved} · your rating {self._progress.rating}")

    def shortcuts(self) -> Iterable[Shortcut]:
        yield from (Shortcut("Choose", "up", "down"), Shortcut("Level", "left", "right"))
        yield Shortcut("Play", "select")
        if self._progress.has_tried(self._pointed_at):
            yield Shortcut("Solution", "s")

    def show_body(self) -> None:
        puzzle = self._pointed_at
        about = f"{puzzle.title} · {puzzle.difficulty}, {puzzle.rating}"
        self.showcase.show(Pitch(about, puzzle.brief, puzzle.teaches[:3]))
        self._tabs.show(TabRow(tuple(map(str.capitalize, _SHELVES)), self._shelf))

    def choose(self, index: int) -> None:
        self.post_message(requests.Begin(self._listed[index].record))

    def action_turn(self, by: int) -> None:
        self._open_shelf((self._shelf + by) % len(_SHELVES))
        self.update()

    def action_solution(self) -> None:
        if self._progress.has_tried(self._pointed_at):
            self.post_message(requests.ShowSolution(self._pointed_at.record))

    @on(Tabs.Clicked)
    def _tab_clicked(self, clicked: Tabs.Clicked) -> None:
        self.action_turn(clicked.index - self._shelf)

    def _open_shelf(self, index: int, cursor: int = 1) -> None:
        band = (puzzle for puzzle in bank() if puzzle.difficulty == _SHELVES[index])
        shelf = sorted(band, key=attrgetter("rating")) if index else lessons()
        self._shelf, self._listed = index, (self._for_you, *shelf)
        self.rows.show(len(self._listed), self._cells, cursor)

    def _cells(self, index: int) -> tuple[Cell, ...]:
        puzzle, progress = self._listed[index], self._progress
        if index == 0:
            return Cell("", 3), Cell("Next at your level", style="bold $success")
        status = Cell(f"{puzzle.rating:6}", 6)
        if progress.has_solved(puzzle):
            status = Cell("solved", 6, "$success")
        elif progress.has_tried(puzzle):
            status = Cell("failed", 6, "$error")
        return Cell(f"{puzzle.id:3}", 3), Cell(puzzle.title, style=MAIN), status
