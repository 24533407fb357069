"""A puzzle's solution, move by move."""

from collections.abc import Iterable, Iterator

from exploding_tui.coach.executor import ExecutorFailed
from exploding_tui.engine.record import Record
from exploding_tui.narration.solutions import LEGEND, Solution, SolutionStep, solution
from exploding_tui.play.puzzle import puzzle_game
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind_fixed
from exploding_tui.ui.kit.paragraph import Paragraph
from exploding_tui.ui.screens.reading import ReaderPage


def move_by_move(steps: Iterable[SolutionStep]) -> Iterator[Paragraph]:
    for number, mark, move, sequel in steps:
        yield Paragraph(move, "accent" if mark == "?" else "good", lead=f"{number}{mark}")
        if sequel:
            yield Paragraph(sequel, lead=" ")


class SolutionScreen(ReaderPage):
    BACK = "Back"
    BINDINGS = [bind_fixed("w", "watch")]

    def __init__(self, context: Context, attempt: Record) -> None:
        super().__init__(context)
        self._puzzle, self._attempt = puzzle_game(attempt).puzzle, attempt
        self._solution: Solution | None = None

    def heading(self) -> Title:
        return Title("Solution", self._puzzle.title)

    def shortcuts(self) -> Iterable[Shortcut]:
        if self._solution:
            yield Shortcut("Watch it", "w")
        yield from super().shortcuts()

    def text(self) -> Iterator[Paragraph]:
        if self._solution is None:
            yield Paragraph("Working it out…", "dim")
            return
        if self._solution.correction:
            yield from (Paragraph(self._solution.correction, "accent"), Paragraph())
        yield from (*map(Paragraph, self._solution.opening), Paragraph())
        yield from move_by_move(self._solution.steps)
        yield from (Paragraph(), Paragraph(LEGEND, "dim"), Paragraph(self._puzzle.lesson, "good"))

    def on_mount(self) -> None:
        self.work(self._work_it_out)

    def action_watch(self) -> None:
        if self._solution:
            self.post_message(requests.Watch(self._solution.record))

    async def _work_it_out(self) -> None:
        try:
            self._solution = await self.context.executor.run(solution, self._attempt)
        except ExecutorFailed:
            self.post_message(requests.Warn("the solution could not be worked out"))
            self.post_message(requests.GoBack())
        else:
            self.update()
