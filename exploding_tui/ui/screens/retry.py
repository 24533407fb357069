"""The table just before a mistake, where the player looks for the better move."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from exploding_tui.engine.record import Record
from exploding_tui.play.retry import RetryTable, marking, task
from exploding_tui.play.series import Series
from exploding_tui.present.notes import Note
from exploding_tui.storage.settings import Settings
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind
from exploding_tui.ui.kit.paragraph import Paragraph
from exploding_tui.ui.screens.reading import ReaderPage
from exploding_tui.ui.table.screen import TableScreen


def _title(retry: requests.Retry) -> Title:
    place = f"mistake {retry.index + 1} of {len(retry.slips)}"
    return Title("Try again", f"{place} · turn {retry.slip.turn}")


class RetryScreen(TableScreen):
    def __init__(self, context: Context, retry: requests.Retry) -> None:
        table = RetryTable(retry.record, retry.seat, retry.slip, context.settings.portrait)
        super().__init__(context, table, Series())
        self._retry = retry
        self._exit_label = "Review"

    def heading(self) -> Title:
        return _title(self._retry)

    def shortcuts(self) -> Iterable[Shortcut]:
        yield from (each for each in super().shortcuts() if each.label != "Hint")
        yield Shortcut("Answer", "hint")

    def on_mount(self) -> None:
        self.call_after_refresh(self._area.say, Note(task(self._retry.slip), "accent"))

    def action_hint(self) -> None:
        self.app.switch_screen(MarkScreen(self.context, self._retry, True, "The answer"))

    def _answering(self) -> Settings:
        """A Nope round that the settings would pass may be the very mistake."""
        return replace(self.context.settings, nope="always")

    def _conclude(self, record: Record) -> None:
        mark = marking(self._retry.slip, record.moves[-1])
        self.app.switch_screen(MarkScreen(self.context, self._retry, *mark))

    def _leave(self) -> None:
        self.post_message(requests.GoBack())


class MarkScreen(ReaderPage):
    """Whether the move was found. Until it is, the answer is a key away."""

    BACK = "Review"
    BINDINGS = [bind("select", "go_on"), bind("hint", "answer")]

    def __init__(
        self, context: Context, retry: requests.Retry, is_settled: bool, mark: str
    ) -> None:
        super().__init__(context)
        self._retry, self._is_settled, self._mark = retry, is_settled, mark
        self._is_last = retry.index + 1 == len(retry.slips)

    def heading(self) -> Title:
        return _title(self._retry)

    def shortcuts(self) -> Iterable[Shortcut]:
        if self._is_settled:
            yield Shortcut("Done" if self._is_last else "Next mistake", "select")
        else:
            yield from (Shortcut("Again", "select"), Shortcut("Answer", "hint"))
        yield from super().shortcuts()

    def text(self) -> Iterator[Paragraph]:
        slip = self._retry.slip
        yield from (Paragraph(self._mark, "good" if self._is_settled else "accent"), Paragraph())
        yield Paragraph(slip.verdict, "dim")
        if self._is_settled:
            yield from (Paragraph(), Paragraph(slip.advice))

    def on_mount(self) -> None:
        self.context.guard.arm()

    def action_answer(self) -> None:
        if not self._is_settled:
            self._is_settled, self._mark = True, "The answer"
            self.update()

    def action_go_on(self) -> None:
        if not self.context.guard.allows():
            return
        if self._is_settled and self._is_last:
            self.action_back()
            return
        retry = self._retry
        onward = requests.Retry(
            retry.record, retry.seat, retry.slips, retry.index + self._is_settled
        )
        self.app.switch_screen(RetryScreen(self.context, onward))
