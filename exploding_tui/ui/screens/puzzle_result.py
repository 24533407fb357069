"""The end of a puzzle: how it went, what it did to the rating, and the way to the next one."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from textual.app import ComposeResult

from exploding_tui.coach.executor import ExecutorFailed
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import is_finished
from exploding_tui.narration.solutions import Account, account
from exploding_tui.narration.story import winner_of
from exploding_tui.play.puzzle import is_solved, puzzle_game
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.paragraph import Paragraph
from exploding_tui.ui.kit.posters import Outcome, OutcomePoster
from exploding_tui.ui.screens.reading import ReaderPage
from exploding_tui.ui.screens.result import with_face
from exploding_tui.ui.screens.solution import move_by_move


class PuzzleResultScreen(ReaderPage):
    HELP = (
        "A try ends as soon as the sure win has gone. Only your first try at a puzzle moves your "
        "rating, and the Daily's do not move it. "
        "The solution shows a sure win against the rivals' most stubborn defence.\n"
        "Among your moves, ! marks the only one that kept the sure win, and ? the one that gave "
        "it up."
    )
    BINDINGS = [
        bind("select", "go_on"),
        bind_fixed("n", "next"),
        bind_fixed("s", "solution"),
        bind_fixed("w", "watch"),
        bind_fixed("c", "copy"),
    ]

    def __init__(self, context: Context, attempt: Record) -> None:
        super().__init__(context)
        self._kind = kind = puzzle_game(attempt)
        self._puzzle, self._attempt = kind.puzzle, attempt
        self._solved = is_solved(attempt)
        self._standing, self._share = kind.standing(context.store), kind.share(context.store)
        self._has_a_solution = kind.shows_its_solution(context.store)
        self._next = kind.sequel(context.store)
        self._account = Account([], "")
        self._poster = OutcomePoster()
        self.BACK = kind.result_exit.label

    def body(self) -> ComposeResult:
        yield self._poster
        yield from super().body()

    def heading(self) -> Title:
        return Title(*self._kind.result_heading(self._attempt))

    def shortcuts(self) -> Iterable[Shortcut]:
        onward = "Next puzzle" if self._next else self.BACK
        yield Shortcut(onward if self._solved else "Try again", "select")
        if self._has_a_solution:
            yield Shortcut("Solution", "s")
        if self._next and not self._solved:
            yield Shortcut("Next", "n")
        yield Shortcut("Copy", "c") if self._share else Shortcut("Replay", "w")
        yield from super().shortcuts()

    def show_body(self) -> None:
        super().show_body()
        puzzle = self._puzzle
        headline = f"{puzzle.difficulty.capitalize()}, rated {puzzle.rating}"
        word = "SOLVED" if self._solved else "BOOM" if is_finished(self._attempt) else "OOPS"
        outcome = Outcome(word, self._solved, headline)
        self._poster.show(with_face(outcome, self._attempt, winner_of(self._attempt), self.context))

    def text(self) -> Iterator[Paragraph]:
        if self._solved:
            yield Paragraph(self._puzzle.lesson, "good")
        else:
            yield Paragraph("The sure win has gone. Try again.", "accent")
        if slip := self._account.slip:
            yield Paragraph(slip + (" Luck did the rest." if self._solved else ""))
        yield from map(Paragraph, self._standing)
        if self._solved and self._next:
            yield Paragraph(f"Next: {self._next.title}, rated {self._next.rating}.", "dim")
        yield from (Paragraph(), *move_by_move(self._account.steps))

    def on_mount(self) -> None:
        self.context.guard.arm()
        self.work(self._look_back)

    def action_go_on(self) -> None:
        if not self._solved:
            self._begin(self._kind.rematch(self._attempt))
        elif self._next:
            self._begin(self._next.record)
        else:
            self.action_back()

    def action_next(self) -> None:
        if self._next:
            self._begin(self._next.record)

    def action_solution(self) -> None:
        # At the table this key plays a Skip, so it may come just too late.
        if self._has_a_solution and self.context.guard.allows():
            self.post_message(requests.ShowSolution(self._attempt))

    def action_watch(self) -> None:
        self.post_message(requests.Watch(self._attempt))

    def action_copy(self) -> None:
        if self._share:
            self.post_message(requests.Copy(self._share))

    def action_back(self) -> None:
        self.post_message(requests.Open(self._kind.result_exit.place))

    def _begin(self, record: Record) -> None:
        if self.context.guard.allows():
            self.post_message(requests.Begin(record))

    async def _look_back(self) -> None:
        with suppress(ExecutorFailed):
            self._account = await self.context.executor.run(account, self._attempt)
            self.update()
