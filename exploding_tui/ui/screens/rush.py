"""A rush of puzzles against the clock, and its score."""

from collections.abc import Iterable, Iterator

from textual.app import ComposeResult

from exploding_tui.engine.record import Record
from exploding_tui.play.rush import NO_HINTS, RULES, Rush
from exploding_tui.play.series import Series
from exploding_tui.present.notes import Note
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind
from exploding_tui.ui.kit.paragraph import Paragraph
from exploding_tui.ui.kit.posters import Outcome, OutcomePoster
from exploding_tui.ui.screens.reading import ReaderPage
from exploding_tui.ui.table.screen import TableScreen


class RushScreen(TableScreen):
    def __init__(self, context: Context, rush: Rush) -> None:
        super().__init__(context, rush.table(context.executor, context.settings.portrait), Series())
        self._rush = rush

    def heading(self) -> Title:
        return Title("Rush", self._rush.standing())

    def on_mount(self) -> None:
        results = self._rush.results
        if not results:
            note = Note(RULES, "accent")
        elif results[-1][1]:
            note = Note("Solved! Here is the next.", "good")
        else:
            note = Note("Missed: that move gave up the sure win. Here is the next.", "bad")
        self.context.guard.arm()
        self.call_after_refresh(self._area.say, note)
        self.set_interval(1, self._tick)

    def action_hint(self) -> None:
        self._area.say(Note(NO_HINTS, "bad"))

    def _tick(self) -> None:
        if self._rush.is_over and self.is_active:
            self.app.switch_screen(RushScoreScreen(self.context, self._rush))
        else:
            self._title_bar.show(self.heading())

    def _conclude(self, record: Record) -> None:
        self._rush.note(record)
        page = RushScoreScreen if self._rush.is_over else RushScreen
        self.app.switch_screen(page(self.context, self._rush))


class RushScoreScreen(ReaderPage):
    BACK = "Puzzles"
    BINDINGS = [bind("select", "again")]

    def __init__(self, context: Context, rush: Rush) -> None:
        super().__init__(context)
        self._rush, self._poster = rush, OutcomePoster()

    def body(self) -> ComposeResult:
        yield self._poster
        yield from super().body()

    def heading(self) -> Title:
        return Title("Rush", f"{self._rush.solved} solved")

    def shortcuts(self) -> Iterable[Shortcut]:
        yield Shortcut("Again", "select")
        yield from super().shortcuts()

    def show_body(self) -> None:
        super().show_body()
        is_a_record = self._rush.solved > self._rush.best_before
        word = "WINNER" if is_a_record else "BOOM"
        outcome = Outcome(word, is_a_record, f"{self._rush.solved} solved")
        self._poster.show(outcome._replace(ascii_only=self.context.settings.ascii))

    def text(self) -> Iterator[Paragraph]:
        yield from (Paragraph(self._rush.outcome(), "accent"), Paragraph())
        for puzzle, solved in self._rush.results:
            about = f"{puzzle.title}, puzzle {puzzle.id}, rated {puzzle.rating}"
            yield Paragraph(
                about, "text" if solved else "dim", lead="solved" if solved else "missed"
            )

    def on_mount(self) -> None:
        self.context.guard.arm()

    def action_again(self) -> None:
        if self.context.guard.allows():
            self.post_message(requests.Open("rush"))

    def action_back(self) -> None:
        self.post_message(requests.Open("puzzles"))
