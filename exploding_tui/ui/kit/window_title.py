"""The terminal's title, which Textual leaves alone. Here it shows the app's `sub_title`."""

from collections.abc import Callable
from typing import Any

from textual.app import App

_SAVE, _SET, _RESTORE = "\x1b[22;2t", "\x1b]2;{}\a", "\x1b[23;2t"


class WindowTitle:
    def __init__(self, app: App[Any], write: Callable[[str], None]) -> None:
        self._write = write
        self._is_set = False
        app.watch(app, "sub_title", self.show, init=False)

    def show(self, title: str) -> None:
        """No title puts back the one that it had."""
        if self._is_set:
            self._write(_SET.format("") + _RESTORE)
        if title:
            self._write(_SAVE + _SET.format(title))
        self._is_set = bool(title)
