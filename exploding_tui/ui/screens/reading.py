"""Pages of text: the help and the whole log."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Vertical

from exploding_tui.ui.kit.bars import KeyHint, Title
from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.kit.reader import Paragraph, Reader

_FAR = 10**6


class ReaderPage(Page):
    BINDINGS = [
        bind("up", "scroll(-1)"),
        bind("down", "scroll(1)"),
        bind_fixed("pageup", "scroll(-15)"),
        bind_fixed("pagedown", "scroll(15)"),
        bind_fixed("home", f"scroll({-_FAR})"),
        bind_fixed("end", f"scroll({_FAR})"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.reader = Reader()

    def body(self) -> ComposeResult:
        yield Vertical(self.reader, id="body", classes="-column")

    def key_hints(self) -> Iterable[KeyHint]:
        if self.reader.overflows:
            yield self.pair_hint("up", "down", "Scroll", "scroll(10)")

    def on_reader_overflow_changed(self) -> None:
        self.update()

    def action_scroll(self, rows: int) -> None:
        self.reader.scroll_rows(rows)


class ReadingScreen(ReaderPage):
    BACK = "Back"

    def __init__(self, name: str, text: tuple[Paragraph, ...], from_the_end: bool = False) -> None:
        super().__init__()
        self._heading = Title(name)
        self._text = text
        self.reader.top = _FAR * from_the_end

    def heading(self) -> Title:
        return self._heading

    def show_body(self) -> None:
        self.reader.show(self._text)

    def action_help(self) -> None:
        """Does nothing, so that a held key cannot pile up screens."""
