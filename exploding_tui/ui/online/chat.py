"""The box that a message is typed in, and the lobby's list of what was said."""

import re

from rich.cells import cell_len
from textual import events, on
from textual.binding import Binding
from textual.message import Message
from textual.widgets import Input

from exploding_tui.common.errors import counted, printable
from exploding_tui.common.text import without_invisibles
from exploding_tui.net.client.hearing import Line
from exploding_tui.protocol import wire
from exploding_tui.ui.art.canvas import Canvas, wrap
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.online.state import OnlineState

TYPING_SHORTCUTS = (Shortcut("Send", "enter"), Shortcut("Stop typing", "escape"))
_LONGEST_DRAFT = 100_000
"""Far more than can be sent, so that a line that is too long can be seen and shortened."""


class ChatBox(Input):
    """It is open while there is a draft. Its screen gives it the focus for that long."""

    DEFAULT_CSS = """
    ChatBox, ChatBox:focus {
        height: 1; padding: 0 1; border: none; background: $panel; background-tint: transparent;
    }
    ChatBox:focus { background: $accent 25%; }
    ChatBox.-too-long, ChatBox.-too-long:focus { background: $error 40%; }
    """
    BINDINGS = [Binding("escape", "close")]

    class Toggled(Message):
        pass

    def __init__(self, online: OnlineState) -> None:
        super().__init__(max_length=_LONGEST_DRAFT, select_on_focus=False)
        self.cursor_blink = False  # an idle screen sends nothing
        self._online = online

    @property
    def is_open(self) -> bool:
        return self._online.draft is not None

    @property
    def _line(self) -> str:
        return _as_one_line(self.value).strip()

    def open(self) -> None:
        self._online.draft = self.value
        self.post_message(self.Toggled())

    def take_over_the_draft(self) -> None:
        if self._online.draft is not None:
            self.value = self._online.draft
            self.cursor_position = len(self.value)

    def action_close(self) -> None:
        self._online.draft = None
        self.post_message(self.Toggled())

    def on_click(self) -> None:
        self.open()

    def on_paste(self, event: events.Paste) -> None:
        """Input would keep only the first line."""
        event.prevent_default()
        event.stop()
        self.replace(_as_one_line(event.text), *self.selection)

    @on(Input.Changed)
    def _typed(self) -> None:
        self.set_class(len(self._line) > wire.LONGEST_CHAT, "-too-long")
        if self.is_open and self.screen.is_active:
            self._online.draft = self.value

    @on(Input.Submitted)
    def _send(self) -> None:
        if (excess := len(self._line) - wire.LONGEST_CHAT) > 0:
            why = f"{counted(excess, 'character')} too long, as {wire.LONGEST_CHAT} is the most"
            self.post_message(requests.Warn(f"not sent: it is {why}"))
        elif self._line and not self._online.send(wire.Say(self._line)):
            self.post_message(requests.Warn("not sent: there is no connection"))
        else:
            self.value = ""
            self.action_close()


def _as_one_line(text: str) -> str:
    return printable(re.sub(r"\s+", " ", without_invisibles(text)))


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
