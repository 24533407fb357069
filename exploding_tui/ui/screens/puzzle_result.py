"""The end of a puzzle: how it went, what it did to the rating, and the way to the next one."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from textual.app import ComposeResult

from exploding_tui.coach.executor import ExecutorFailed
from exploding_tui.engine.record import Record
from exploding_tui.match import lineup
from exploding_tui.narration.solutions import Account, account, rating_line
from exploding_tui.narration.story import winner_of
from exploding_tui.play import daily
from exploding_tui.puzzles.catalogue import Puzzle, day_of
from exploding_tui.puzzles.progress import Progress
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

    def __init__(self, context: Context, puzzle: Puzzle, attempt: Record) -> None:
        super().__init__(context)
        self._puzzle, self._attempt = puzzle, attempt
        self._solved = winner_of(attempt) == 1
        self._progress = Progress(context.store.key_values)
        self._next = self._progress.after(puzzle, lineup.today())
        self._day = day_of(attempt.origin, attempt.label)
        self._share = daily.share_line(self._day, context.store) if self._day else ""
        self._deal_waits = bool(self._day and not context.store.games.is_spent(str(self._day)))
        self._account = Account([], "")
        self._poster = OutcomePoster()
        self.BACK = "Daily" if self._day else "Puzzles"

    def body(self) -> ComposeResult:
        yield self._poster
        yield from super().body()

    def heading(self) -> Title:
        if self._day:
            return Title("Daily", str(self._day))
        return Title(self._puzzle.title, self._puzzle.place)

    def shortcuts(self) -> Iterable[Shortcut]:
        onward = "Today's deal" if self._deal_waits else "Next puzzle"
        yield Shortcut(onward if self._solved else "Again", "select")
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
            yield Paragraph(rating_line(tries))
        if self._solved and not self._deal_waits:
            yield Paragraph(f"Next: {self._next.title}, rated {self._next.rating}.", "dim")
        if self._share:
            yield Paragraph(self._share, "accent")
        yield from (Paragraph(), *move_by_move(self._account.steps))

    def on_mount(self) -> None:
        self.context.guard.arm()
        self.work(self._look_back)

    def action_go_on(self) -> None:
        if self._day and self._solved and self._deal_waits:
            self._begin(daily.deal_on(self._day, self.context.settings.name))
        else:
            self._begin((self._next if self._solved else self._puzzle).record)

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
        self.post_message(requests.Open("daily" if self._day else "puzzles"))

    def _begin(self, record: Record) -> None:
        if self.context.guard.allows():
            self.post_message(requests.Begin(record))

    async def _look_back(self) -> None:
        with suppress(ExecutorFailed):
            self._account = await self.context.executor.run(account, self._attempt)
            self.update()
