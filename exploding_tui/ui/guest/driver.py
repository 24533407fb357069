"""Textual's web driver, whose packets serve a browser and an SSH terminal alike."""

import os
from typing import Any

from textual import events
from textual.app import App
from textual.drivers.web_driver import WebDriver
from textual.message import Message

from exploding_tui.net.guests.packets import Inbox, Note, pack
from exploding_tui.ui.kit.window_title import WindowTitle


class ButtonPressed(Message):
    """One of the page's buttons, which stand in for the key bar on a touch screen."""

    def __init__(self, key: str) -> None:
        super().__init__()
        self.key = key


class BoxFilled(Message):
    """On a touch screen the page has a text box of its own, and this is all that it holds."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text


class AwayChanged(Message):
    """The guest's line has gone quiet or closed, or they are back."""

    def __init__(self, away: bool) -> None:
        super().__init__()
        self.away = away


class RepaintWanted(Message):
    """The guest's terminal may be a new one, which has been told nothing so far."""


def tell_the_server(note: Note) -> None:
    """It can be sent after the driver has stopped."""
    os.write(1, pack(note))


class GuestDriver(WebDriver):
    def __init__(self, app: App[Any], inbox: Inbox, **options: Any) -> None:
        super().__init__(app, **options)
        self._guests_app = app
        self._title = WindowTitle(app, self.write)
        # On Windows, Textual's own reader never pauses, so Esc would wait for the next key.
        self._input_reader = inbox  # type: ignore[assignment]

    def set_up_the_terminal_again(self) -> None:
        tell_the_server({"type": "repainting"})
        self.write("\x1b[?1049h\x1b[?25l")  # the alternate screen, and no cursor
        self._enable_mouse_support()
        self._enable_bracketed_paste()
        self._title.show(self._guests_app.sub_title)

    def start_application_mode(self) -> None:
        super().start_application_mode()
        # It has just told the app that the focus is elsewhere.
        self._guests_app.call_later(self._guests_app.post_message, events.AppFocus())

    def stop_application_mode(self) -> None:
        self._title.show("")
        super().stop_application_mode()

    def on_meta(self, packet_type: str, payload: dict[str, object]) -> None:
        if packet_type == "press":
            self.send_message(ButtonPressed(str(payload["key"])))
        elif packet_type == "fill":
            self.send_message(BoxFilled(str(payload["text"])))
        elif packet_type == "away":
            self.send_message(AwayChanged(bool(payload["away"])))
        elif packet_type == "repaint":
            self.send_message(RepaintWanted())
        else:
            super().on_meta(packet_type, payload)
