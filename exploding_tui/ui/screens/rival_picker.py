"""Choosing a rival by their face, with your record against each."""

from collections.abc import Callable, Iterable

from textual import on
from textual.app import ComposeResult
from textual.containers import Vertical

from exploding_tui.narration.cast import CAST
from exploding_tui.play.ladder import record_in_words, records
from exploding_tui.present.notes import Note
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.gallery import Exhibit, Gallery
from exploding_tui.ui.kit.keys import bind
from exploding_tui.ui.kit.notes import Notes
from exploding_tui.ui.kit.page import Page


class RivalPickerScreen(Page):
    BACK = "Back"
    HELP = "The rival whom you choose takes a bot's seat. Choose them again to leave it to chance."
    DEFAULT_CSS = (
        "RivalPickerScreen Notes { height: 4; } RivalPickerScreen Gallery { height: 1fr; }"
    )
    BINDINGS = [
        bind("select", "choose"),
        bind("left", "move(-1, 0)"),
        bind("right", "move(1, 0)"),
        bind("up", "move(0, -1)"),
        bind("down", "move(0, 1)"),
    ]

    def __init__(
        self, context: Context, chosen: str | None, accept: Callable[[str | None], object]
    ) -> None:
        super().__init__(context)
        self._chosen, self._accept = chosen, accept
        self._names, self._records = list(CAST), records(context.store)
        self._cursor = self._names.index(chosen) if chosen in self._names else 0
        self._gallery, self._notes = Gallery(), Notes()

    def body(self) -> ComposeResult:
        yield Vertical(self._gallery, self._notes, id="body")

    def heading(self) -> Title:
        return Title("Choose your rival", self._chosen or "")

    def shortcuts(self) -> Iterable[Shortcut]:
        is_chosen = self._names[self._cursor] == self._chosen
        yield Shortcut("Choose", "left", "right")
        yield Shortcut("Anyone" if is_chosen else "Seat them", "select")

    def show_body(self) -> None:
        rival = CAST[self._names[self._cursor]]
        self._gallery.show(
            tuple(
                Exhibit(
                    name, name, "smug" if name == self._chosen else "waiting", name == rival.name
                )
                for name in self._names
            )
        )
        record = record_in_words(self._records.get(rival.name))
        self._notes.show(
            (Note(f"{rival.name}, usually {rival.level}. {record}", "accent"), Note(rival.about))
        )

    def action_move(self, across: int, down: int) -> None:
        self._cursor = (self._cursor + across + down * self._gallery.columns) % len(self._names)
        self.update()

    def action_choose(self) -> None:
        name = self._names[self._cursor]
        self._accept(None if name == self._chosen else name)
        self.context.guard.arm()  # a second Enter would deal
        self.action_back()

    @on(Gallery.Touched)
    def _touched(self, touched: Gallery.Touched) -> None:
        if touched.index == self._cursor:
            self.action_choose()
        else:
            self._cursor = touched.index
            self.update()
