"""What one connection sends to a guest's full screen: keys, sizes and notes."""

import asyncio

from exploding_tui.common.stray_bytes import StrayByteFilter
from exploding_tui.net.guests.packets import Note
from exploding_tui.net.guests.process import GuestProcess
from exploding_tui.net.server.limits import RateLimit
from exploding_tui.protocol.wire import TurnedAway

_LARGEST = (500, 200)
_PAUSE_SECONDS = 0.1
_BYTES_A_KEY = 16


def within_reason(width: int, height: int) -> tuple[int, int]:
    return min(max(width, 1), _LARGEST[0]), min(max(height, 1), _LARGEST[1])


class GuestScreen:
    def __init__(self, process: GuestProcess) -> None:
        self._process = process
        self._strays = StrayByteFilter()
        self._pause: asyncio.TimerHandle | None = None
        self._keys = RateLimit(burst=2000, rate=400)

    def type(self, data: bytes) -> None:
        """Raises TurnedAway after a flood."""
        self._spend(1 + len(data) // _BYTES_A_KEY)
        if self._pause:
            self._pause.cancel()
        if text := self._strays.feed(data):
            self._process.send(text.encode())
        if self._strays.unfinished:
            loop = asyncio.get_running_loop()
            self._pause = loop.call_later(_PAUSE_SECONDS, self._strays.give_up)

    def resize(self, width: int, height: int) -> None:
        width, height = within_reason(width, height)
        self.tell({"type": "resize", "width": width, "height": height})

    def tell(self, note: Note) -> None:
        self._spend(4)
        self._process.send(note)

    def _spend(self, keys: int) -> None:
        if not all(self._keys.spend() for _ in range(keys)):
            raise TurnedAway("limit", "too much was typed at once")
