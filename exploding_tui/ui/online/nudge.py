"""The bell and the terminal's title, for a player who has looked away and is waited for."""

import asyncio
from time import monotonic

from textual.screen import Screen

IDLE_SECONDS = 10.0


class Nudge:
    def __init__(self, screen: Screen[None]) -> None:
        self._screen = screen
        self._last_input = monotonic()
        self._is_wanted = False
        self._timer: asyncio.TimerHandle | None = None

    def wanted(self, is_wanted: bool) -> None:
        """Whether the table is waiting for this player."""
        if is_wanted != self._is_wanted:
            self._is_wanted = is_wanted
            self._restart()

    def saw_input(self) -> None:
        self._last_input = monotonic()
        self._restart()

    def _restart(self) -> None:
        self._screen.app.sub_title = ""
        if self._timer:
            self._timer.cancel()
        wait = max(0.01, self._last_input + IDLE_SECONDS - monotonic())
        # Not Textual's set_timer: stopping that does not recall a call that it has queued.
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(wait, self._ring) if self._is_wanted else None

    def _ring(self) -> None:
        self._screen.app.sub_title = "Your move!"
        self._screen.app.bell()
