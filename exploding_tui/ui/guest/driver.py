"""Textual's web driver, whose packets serve a browser and an SSH terminal alike."""

import json
import os
import sys
from typing import Any

from textual import events
from textual.app import App
from textual.drivers.web_driver import WebDriver
from textual.message import Message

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


def tell_the_server(note: dict[str, object]) -> None:
    """A packet that is not for the terminal. It can be sent after the driver has stopped."""
    data = json.dumps(note).encode()
    os.write(1, b"M" + len(data).to_bytes(4, "big") + data)


class GuestDriver(WebDriver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._guests_app = app
        self._title = WindowTitle(app, self.write)

    def start_application_mode(self) -> None:
        super().start_application_mode()
        # It has just told the app that the focus is elsewhere.
        self._guests_app.call_later(self._guests_app.post_message, events.AppFocus())

    def stop_application_mode(self) -> None:
        self._title.show("")
        super().stop_application_mode()

    def run_input_thread(self) -> None:
        super().run_input_thread()
        if sys.platform == "win32" and not self.exit_event.is_set():
            os._exit(0)  # the guest is cut off, and a tidy exit would give up their seat

    def on_meta(self, packet_type: str, payload: dict[str, object]) -> None:
        if packet_type == "press":
            self.send_message(ButtonPressed(str(payload["key"])))
        elif packet_type == "fill":
            self.send_message(BoxFilled(str(payload["text"])))
        else:
            super().on_meta(packet_type, payload)
