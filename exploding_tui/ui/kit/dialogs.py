"""The two dialogs: a line of text to type, and a question with a short list of answers."""

from collections.abc import Callable, Sequence

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input

from exploding_tui.common.errors import BadInput, printable, sentence
from exploding_tui.common.text import NAME_WIDTH, without_invisibles
from exploding_tui.present.notes import Headline, Note
from exploding_tui.ui.art.canvas import wrap
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import KeyBar, Shortcut, Shortcuts
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind
from exploding_tui.ui.kit.notes import HeadlineBar, Notes
from exploding_tui.ui.kit.pick_list import MAIN, Cell, PickList
from exploding_tui.ui.kit.sizes import TooSmall, is_narrow, is_touched


class TextLine(Input):
    def __init__(self, value: str) -> None:
        super().__init__(value, max_length=4000)
        self.cursor_blink = False  # an idle screen sends nothing

    def on_paste(self, event: events.Paste) -> None:
        """Input keeps only the first pasted line. Here a pasted column becomes a comma list."""
        event.prevent_default()
        event.stop()
        lines = (" ".join(line.split()) for line in without_invisibles(event.text).splitlines())
        self.replace(printable(", ".join(filter(None, lines))), *self.selection)


class TextDialog(ModalScreen[None]):
    """It stays open, showing why, for as long as `accept` raises BadInput."""

    DEFAULT_CSS = """
    TextDialog {
        align: center middle;
        background: $background 70%;
        & > Vertical {
            width: 70;
            max-width: 100%;
            height: 10;
            padding: 0 1;
            border: round $primary;
            background: $background;
        }
        &.-narrow > Vertical { height: 12; }
        HeadlineBar { height: 2; }
        Input, Input:focus { border: round $foreground 40%; background: $background; }
    }
    """
    BINDINGS = [Binding("escape", "cancel")]

    def __init__(
        self, context: Context, question: str, value: str, accept: Callable[[str], None]
    ) -> None:
        super().__init__()
        self._guard = context.guard
        self._question = question
        self._accept = accept
        self._line = TextLine(value)
        self._notes = Notes()
        self._may_be_lost = value

    def compose(self) -> ComposeResult:
        keys = KeyBar(Shortcuts((Shortcut("OK", "enter"), Shortcut("Cancel", "escape"))))
        yield Vertical(HeadlineBar(Headline(self._question)), self._line, self._notes, keys)
        yield TooSmall()

    @on(KeyBar.Pressed)
    def _press(self, pressed: KeyBar.Pressed) -> None:
        self.post_message(requests.Press(pressed.key))

    @on(Input.Submitted)
    def _submit(self) -> None:
        if not self.is_active:
            return
        try:
            self._accept(self._line.value)
        except BadInput as error:
            self._notes.show((Note(sentence(error), "bad"),))
        else:
            self._guard.arm(0)  # a held Enter must not act on the screen below
            self.action_close()

    def action_cancel(self) -> None:
        """More than a name, such as a list of players, takes a second Esc to throw away."""
        text = self._line.value
        if text == self._may_be_lost or len(text) <= NAME_WIDTH:
            self.action_close()
        else:
            self._may_be_lost = text
            self._notes.show((Note("Cancel again to throw away what you typed.", "accent"),))

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()


_SHORTCUTS = (Shortcut("Choose", "up", "down"), Shortcut("OK", "select"), Shortcut("Back", "back"))
_WIDTH = 70
_MARGINS = 7
"""The border, the padding, and the columns that `Notes` keeps clear."""


class ChoiceDialog(ModalScreen[None]):
    DEFAULT_CSS = """
    ChoiceDialog {
        align: center middle;
        background: $background 70%;
        & > Vertical {
            max-width: 100%; max-height: 100%;
            padding: 0 1; border: round $primary; background: $background;
        }
        HeadlineBar { height: 1; }
        Notes { margin-bottom: 1; }
    }
    """
    BINDINGS = [bind("back", "close")]

    def __init__(
        self, context: Context, question: str, about: str, offers: Sequence[requests.Offer]
    ) -> None:
        super().__init__()
        self._guard, self._keys = context.guard, context.keys
        self._question, self._about, self._offers = question, about.splitlines(), offers

    def compose(self) -> ComposeResult:
        rows = PickList(spaced=False)
        rows.show(len(self._offers), self._cells)
        box = Vertical(
            HeadlineBar(Headline("", self._question)),
            Notes(tuple(map(Note, self._about))),
            rows,
            KeyBar(Shortcuts(_SHORTCUTS, self._keys)),
        )
        box.styles.width = _WIDTH
        yield from (box, TooSmall())

    def on_mount(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        rows = len(self._offers) * (2 if is_touched(self) else 1)
        width = min(self.app.size.width, _WIDTH) - _MARGINS
        needed = sum(len(wrap(line, width)) for line in self._about)
        self.query_one(Notes).styles.height = notes = max(needed, 4 if is_narrow(self) else 2)
        self.query_one(Vertical).styles.height = rows + notes + 6

    def on_key(self, event: events.Key) -> None:
        for offer in self._offers:
            if offer.key == event.key:
                event.stop()
                self._take(offer)

    def action_close(self) -> None:
        if self.is_active:
            self._guard.arm(0)  # a held key must not act on the screen below
            self.dismiss()

    @on(PickList.OptionSelected)
    def _selected(self, selected: PickList.OptionSelected) -> None:
        self._take(self._offers[selected.option_index])

    @on(KeyBar.Pressed)
    def _press(self, pressed: KeyBar.Pressed) -> None:
        bound = (key for key, b in self.active_bindings.items() if b.binding.id == pressed.key)
        self.post_message(requests.Press(next(bound, pressed.key)))

    def _cells(self, index: int) -> tuple[Cell, ...]:
        offer = self._offers[index]
        return Cell(offer.key, 1, "bold $accent"), Cell(offer.label, style=MAIN)

    def _take(self, offer: requests.Offer) -> None:
        if self.is_active:
            self.action_close()
            if offer.act:
                self.app.call_later(offer.act)
