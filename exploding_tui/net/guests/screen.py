"""A guest's full screen, from the server's side. It speaks the packets of Textual's web driver."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress

from exploding_tui.common.stray_bytes import StrayByteFilter
from exploding_tui.net.guests.nursery import Process
from exploding_tui.net.limits import Allowance
from exploding_tui.protocol.wire import TurnedAway

_LARGEST = (500, 200)
_PAUSE_SECONDS = 0.1
_BYTES_A_KEY = 16

Note = dict[str, object]
"""A message that is not for the terminal, with its kind under "type"."""


def within_reason(width: int, height: int) -> tuple[int, int]:
    return min(max(width, 1), _LARGEST[0]), min(max(height, 1), _LARGEST[1])


class GuestScreen:
    def __init__(self, process: Process) -> None:
        self._process = process
        self._strays = StrayByteFilter()
        self._pause: asyncio.TimerHandle | None = None
        self._keys = Allowance(burst=2000, rate=400)

    async def output(self) -> AsyncIterator[bytes | Note]:
        """Until the app ends."""
        reader = self._process.reader
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            await reader.readline()  # the driver's greeting
            while True:
                header = await reader.readexactly(5)
                payload = await reader.readexactly(int.from_bytes(header[1:], "big"))
                yield payload if header.startswith(b"D") else json.loads(payload)

    def type(self, data: bytes) -> None:
        """Raises TurnedAway after a flood."""
        self._spend(1 + len(data) // _BYTES_A_KEY)
        if self._pause:
            self._pause.cancel()
        if text := self._strays.feed(data):
            self._send(b"D", text.encode())
        if self._strays.unfinished:
            loop = asyncio.get_running_loop()
            self._pause = loop.call_later(_PAUSE_SECONDS, self._strays.give_up)

    def resize(self, width: int, height: int) -> None:
        width, height = within_reason(width, height)
        self.tell({"type": "resize", "width": width, "height": height})

    def tell(self, note: Note) -> None:
        self._spend(4)
        self._send(b"M", json.dumps(note).encode())

    def _spend(self, keys: int) -> None:
        if not all(self._keys.spend() for _ in range(keys)):
            raise TurnedAway("limit", "too much was typed at once")

    def _send(self, kind: bytes, payload: bytes) -> None:
        if not self._process.writer.is_closing():
            self._process.writer.write(kind + len(payload).to_bytes(4, "big") + payload)
