"""Lines from standard input, read without holding up the event loop."""

import asyncio
import sys

from exploding_tui.common.threads import in_daemon_thread

_LONGEST_LINE = 4096


class Keyboard:
    def __init__(self) -> None:
        self._stdin = sys.stdin
        self._reading: asyncio.Task[str | None] | None = None

    @property
    def is_a_terminal(self) -> bool:
        return bool(self._stdin and self._stdin.isatty())

    async def line(self) -> str | None:
        """None at the end of the input. If the wait is cancelled, the next one gets the line."""
        self._reading = self._reading or asyncio.create_task(in_daemon_thread(self._read))
        line = await asyncio.shield(self._reading)
        self._reading = None
        return line

    def _read(self) -> str | None:
        rest = line = self._stdin.readline(_LONGEST_LINE) if self._stdin else ""
        while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
            rest = self._stdin.readline(_LONGEST_LINE)
        return line.strip() if line else None
