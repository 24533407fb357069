"""The box that a message is typed in, and the lobby's list of what was said."""

from rich.cells import cell_len
from textual import on
from textual.binding import Binding
from textual.message import Message
from textual.widgets import Input

from exploding_tui.common.text import without_invisibles
from exploding_tui.protocol import wire
from exploding_tui.ui.art.canvas import Canvas, wrap
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.shared.stay import Line, Stay

TYPING_SHORTCUTS = (Shortcut("Send", "enter"), Shortcut("Stop typing", "escape"))


class ChatBox(Input):
    """It is open while the stay has a draft. Its screen gives it the focus for that long."""

    DEFAULT_CSS = """
    ChatBox, ChatBox:focus {
        height: 1; padding: 0 1; border: none; background: $panel; background-tint: transparent;
    }
    ChatBox:focus { background: $accent 25%; }
    """
    BINDINGS = [Binding("escape", "close")]

    class Toggled(Message):
        pass

    def __init__(self, stay: Stay) -> None:
        super().__init__(max_length=wire.LONGEST_CHAT, select_on_focus=False)
        self.cursor_blink = False  # an idle screen sends nothing
        self._stay = stay

    @property
    def is_open(self) -> bool:
        return self._stay.draft is not None

    def open(self) -> None:
        self._stay.draft = self.value
        self.post_message(self.Toggled())

    def take_over_the_draft(self) -> None:
        if self._stay.draft is not None:
            self.value = self._stay.draft
            self.cursor_position = len(self.value)

    def action_close(self) -> None:
        self._stay.draft = None
        self.post_message(self.Toggled())

    def on_click(self) -> None:
        self.open()

    @on(Input.Changed)
    def _typed(self) -> None:
        if self.is_open and self.screen.is_active:
            self._stay.draft = self.value

    @on(Input.Submitted)
    def _send(self) -> None:
        if without_invisibles(self.value).strip() and not self._stay.send(wire.Say(self.value)):
            self.post_message(requests.Warn("not sent: there is no connection"))
            return
        self.value = ""
        self.action_close()


class ChatLines(Painted[tuple[Line, ...]]):
    def paint(self, canvas: Canvas, model: tuple[Line, ...]) -> None:
        palette, y = self.palette, canvas.height
        for speaker, text in reversed(model[-canvas.height :]):
            rows = wrap(f"{speaker}: {text}" if speaker else text, canvas.width - 2)
            y -= len(rows)
            for at, row in enumerate(rows, y):
                canvas.write(2, at, row, palette.text if speaker else palette.dim)
            if speaker and cell_len(speaker) < cell_len(rows[0]):
                canvas.write(2, y, f"{speaker}:", palette.good, bold=True)
