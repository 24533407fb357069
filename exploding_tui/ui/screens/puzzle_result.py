"""The end of a puzzle: how it went, what it did to the rating, and the way to the next one."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from textual.app import ComposeResult

from exploding_tui.coach.executor import ExecutorFailed
from exploding_tui.engine.record import Record
from exploding_tui.match import lineup
from exploding_tui.narration.solutions import Account, account
from exploding_tui.narration.story import winner_of
from exploding_tui.play.progress import Progress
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
        "Only your first try at a puzzle moves your rating, so try again as often as you like. "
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
        self._progress = Progress(context.store.key_values)
        self._next = self._progress.after(kind.puzzle, lineup.today())
        self._share = kind.share_line(context.store, attempt)
        self._sequel = kind.sequel(context.store)
        self._onward_label, self._onward = self._sequel or ("Next puzzle", self._next.record)
        self._account = Account([], "")
        self._poster = OutcomePoster()
        self.BACK = kind.result_exit.label

    def body(self) -> ComposeResult:
        yield self._poster
        yield from super().body()

    def heading(self) -> Title:
        return Title(*self._kind.result_heading(self._attempt))

    def shortcuts(self) -> Iterable[Shortcut]:
        yield Shortcut(self._onward_label if self._solved else "Again", "select")
        yield Shortcut("Solution", "s")
        if not self._solved:
            yield Shortcut("Next", "n")
        yield Shortcut("Copy", "c") if self._share else Shortcut("Replay", "w")
        yield from super().shortcuts()

    def show_body(self) -> None:
        super().show_body()
        puzzle = self._puzzle
        headline = f"{puzzle.difficulty.capitalize()}, rated {puzzle.rating}"
        word = "SOLVED" if self._solved else "BOOM"
        outcome = Outcome(word, self._solved, headline)
        self._poster.show(with_face(outcome, self._attempt, winner_of(self._attempt), self.context))

    def text(self) -> Iterator[Paragraph]:
        if self._solved:
            yield Paragraph(self._puzzle.lesson, "good")
        else:
            yield Paragraph("There is a sure way to win. Try again.", "accent")
        if slip := self._account.slip:
            yield Paragraph(slip + (" Luck did the rest." if self._solved else ""))
        if tries := self._progress.tries(self._puzzle):
            yield Paragraph(tries.rating_line)
        if self._solved and not self._sequel:
            yield Paragraph(f"Next: {self._next.title}, rated {self._next.rating}.", "dim")
        if self._share:
            yield Paragraph(self._share, "accent")
        yield from (Paragraph(), *move_by_move(self._account.steps))

    def on_mount(self) -> None:
        self.context.guard.arm()
        self.work(self._look_back)

    def action_go_on(self) -> None:
        self._begin(self._onward if self._solved else self._kind.rematch(self._attempt))

    def action_next(self) -> None:
        self._begin(self._next.record)

    def action_solution(self) -> None:
        # At the table this key plays a Skip, so it may come just too late.
        if self.context.guard.allows():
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
