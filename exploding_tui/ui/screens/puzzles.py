"""The puzzles, shelf by shelf, under the one that suits the player next."""

from collections.abc import Iterable
from functools import partial
from operator import attrgetter

from textual import on
from textual.app import ComposeResult

from exploding_tui.play.progress import Progress, choose_idea, ideas_in_the_bank, with_idea
from exploding_tui.play.rush import RULES, best_rush
from exploding_tui.puzzles.catalogue import BANDS, Puzzle, band_of, bank, lessons
from exploding_tui.puzzles.ideas import IDEAS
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
        "Once you have played a puzzle to the end, you can see its solution.\n"
        "By idea keeps to the puzzles that turn on one idea, and Rush is against the clock."
    )
    HELP_AT_HOME = "`exploding-tui puzzle N` opens one by its number."
    BINDINGS = [
        bind("left", "turn(-1)"),
        bind("right", "turn(1)"),
        bind_fixed("s", "solution"),
        bind_fixed("b", "ideas"),
        bind_fixed("r", "rush"),
    ]

    def __init__(self, context: Context) -> None:
        super().__init__(context, PickList(spaced=False))
        self._tabs = Tabs()
        self._progress = progress = Progress(context.store.key_values)
        self._for_you = progress.at_your_level(progress.idea)
        lesson = progress.next_lesson()
        self._shelves = (IDEAS[progress.idea].title,) if progress.idea else _SHELVES
        if progress.idea:
            self._open_shelf(0, cursor=0)
        elif lesson and not any(map(progress.has_tried, bank())):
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
        if not self._progress.idea:
            yield Shortcut("Level", "left", "right")
        yield from (Shortcut("Play", "select"), Shortcut("By idea", "b"), Shortcut("Rush", "r"))
        if self._progress.has_tried(self._pointed_at):
            yield Shortcut("Solution", "s")

    def show_body(self) -> None:
        puzzle = self._pointed_at
        about = f"{puzzle.title} · {puzzle.difficulty}, {puzzle.rating}"
        self.showcase.show(Pitch(about, puzzle.brief, puzzle.teaches[:3]))
        self._tabs.show(
            TabRow(tuple(name[0].upper() + name[1:] for name in self._shelves), self._shelf)
        )

    def choose(self, index: int) -> None:
        self.post_message(requests.Begin(self._listed[index].record))

    def action_turn(self, by: int) -> None:
        self._open_shelf((self._shelf + by) % len(self._shelves))
        self.update()

    def action_ideas(self) -> None:
        self.post_message(requests.Open("ideas"))

    def action_rush(self) -> None:
        start = partial(self.post_message, requests.Open("rush"))
        best = best_rush(self.context.store.key_values)
        about = f"{RULES} Your best is {best}." if best else RULES
        offers = [requests.Offer("Start the clock", start), requests.Offer("Not now")]
        self.post_message(requests.AskToChoose("A rush of puzzles", about, offers))

    def action_solution(self) -> None:
        if self._progress.has_tried(self._pointed_at):
            self.post_message(requests.ShowSolution(self._pointed_at.record))

    @on(Tabs.Clicked)
    def _tab_clicked(self, clicked: Tabs.Clicked) -> None:
        self.action_turn(clicked.index - self._shelf)

    def _open_shelf(self, index: int, cursor: int = 1) -> None:
        idea = self._progress.idea
        wanted = (each for each in with_idea(idea) if idea or each.difficulty == _SHELVES[index])
        shelf = sorted(wanted, key=attrgetter("rating")) if index or idea else lessons()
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


class IdeasScreen(ListPage):
    BACK = "Puzzles"
    HELP = "The list, and each next puzzle, keep to the idea that you choose."

    def __init__(self, context: Context) -> None:
        super().__init__(context, PickList(spaced=False))
        self._progress, self._ideas = Progress(context.store.key_values), ["", *ideas_in_the_bank()]
        self.rows.show(len(self._ideas), self._cells, self._ideas.index(self._progress.idea))

    def heading(self) -> Title:
        return Title("Puzzles", "by idea")

    def shortcuts(self) -> Iterable[Shortcut]:
        return Shortcut("Choose", "up", "down"), Shortcut("Open", "select")

    def show_body(self) -> None:
        idea = IDEAS.get(name := self._ideas[self.rows.cursor])
        about = (idea.title, idea.lesson) if idea else ("Any idea", "Every puzzle, by level.")
        self.showcase.show(Pitch(*about, with_idea(name)[0].teaches[:3]))

    def choose(self, index: int) -> None:
        choose_idea(self.context.store.key_values, self._ideas[index])
        self.action_back()

    def action_back(self) -> None:
        self.post_message(requests.Open("puzzles"))

    def _cells(self, index: int) -> tuple[Cell, ...]:
        idea = self._ideas[index]
        puzzles = with_idea(idea)
        solved = f"{sum(map(self._progress.has_solved, puzzles))} of {len(puzzles)}"
        return Cell(IDEAS[idea].title if idea else "Any idea", style=MAIN), Cell(
            f"{solved:>10}", 10
        )
