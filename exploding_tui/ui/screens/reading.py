"""Pages of text, such as the help and the whole log."""

from collections.abc import Iterable

from textual import on
from textual.app import ComposeResult
from textual.containers import Vertical

from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.kit.paragraph import Paragraph
from exploding_tui.ui.kit.reader import Reader


class ReaderPage(Page):
    def __init__(self, context: Context, from_the_end: bool = False) -> None:
        super().__init__(context)
        self.reader = Reader(from_the_end=from_the_end)

    def text(self) -> Iterable[Paragraph]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        self.reader.show(self.text())
        yield from super().compose()

    def body(self) -> ComposeResult:
        yield Vertical(self.reader, id="body", classes="-column")

    def show_body(self) -> None:
        self.reader.show(self.text())

    def shortcuts(self) -> Iterable[Shortcut]:
        if self.reader.overflows:
            yield Shortcut("Scroll", "up", "down")

    @on(Reader.OverflowChanged)
    def _overflow_changed(self) -> None:
        self.update()


class ReadingScreen(ReaderPage):
    BACK = "Back"

    def __init__(
        self, context: Context, title: str, text: Iterable[Paragraph], from_the_end: bool = False
    ) -> None:
        super().__init__(context, from_the_end)
        self._heading = Title(title)
        self._text = tuple(text)

    def heading(self) -> Title:
        return self._heading

    def text(self) -> Iterable[Paragraph]:
        return self._text
