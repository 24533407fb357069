"""A guest's process, from the server's side. One connection after another can attach to it."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

import msgspec

from exploding_tui.common.waiting import Waiter
from exploding_tui.net.guests.config import GuestConfig
from exploding_tui.net.guests.packets import HEADER_BYTES, Note, pack, payload_length, unpack

LONGEST_BACKLOG = 1 << 20
"""Bytes of drawing that wait for a slow line. Beyond that, a fresh picture takes their place."""
_CHUNK = 4096
_SECONDS_TO_END = 2.0
_END_OF_A_PASTE = b"\x1b[201~"


class GuestProcess:
    """Its screen is always read, or the game in it would stop whenever the guest's line did."""

    def __init__(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, config: GuestConfig
    ) -> None:
        self.config = config
        self.table = config.code
        """The code of the table that the guest is at."""
        self.on_table: Callable[[str], object] = lambda _: None
        self._reader, self._writer = reader, writer
        self._backlog: deque[bytes] = deque()
        self._backlog_bytes = 0
        self._is_attached = self._is_shown = True
        self._waiter = Waiter()
        writer.write(msgspec.json.encode(config) + b"\n")
        self.running = asyncio.create_task(self._read())
        """Done when the process has gone."""
        self.running.add_done_callback(lambda _: self._waiter.wake())

    async def output(self) -> AsyncIterator[bytes | Note]:
        """Until the process has gone."""
        while True:
            await self._waiter.until(lambda: self._backlog or self.running.done())
            if not self._backlog:
                return
            packet = self._backlog.popleft()
            self._backlog_bytes -= len(packet)
            self._waiter.wake()
            yield unpack(packet)

    def send(self, content: bytes | Note) -> None:
        if self._is_attached and not self._writer.is_closing():
            self._writer.write(pack(content))

    def set_away(self, away: bool) -> None:
        self.send({"type": "away", "away": away})

    def detach(self) -> None:
        self.send(_END_OF_A_PASTE)  # one that was cut short would swallow every later key
        self.set_away(True)
        self._is_attached = False
        self._drop_the_backlog()

    def attach(self, width: int, height: int) -> None:
        self._is_attached = True
        self.set_away(False)
        self.send({"type": "resize", "width": width, "height": height})
        self.send({"type": "repaint"})

    async def end(self) -> None:
        """The process ends itself when its input does."""
        self._is_attached = False
        self._drop_the_backlog()
        with suppress(OSError):
            self._writer.write_eof()
        try:
            await asyncio.wait([self.running], timeout=_SECONDS_TO_END)
        finally:
            self._writer.close()
            self.running.cancel()

    async def _read(self) -> None:
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            await (self._read_lines() if self.config.via == "lines" else self._read_the_screen())

    async def _read_lines(self) -> None:
        """Lines cannot be drawn again, so none is dropped."""
        while text := await self._reader.read(_CHUNK):
            self._pass_on(pack(text))
            await self._waiter.until(lambda: self._backlog_bytes < LONGEST_BACKLOG)

    async def _read_the_screen(self) -> None:
        await self._reader.readline()  # the driver's greeting
        while True:
            header = await self._reader.readexactly(HEADER_BYTES)
            packet = header + await self._reader.readexactly(payload_length(header))
            match unpack(packet):
                case {"type": "table", "code": str() | None as code}:
                    self.table = code
                    if code:
                        self.on_table(code)
                case {"type": "repainting"}:
                    self._is_shown = self._is_attached
                case _ if self._backlog_bytes > LONGEST_BACKLOG:
                    self._drop_the_backlog()
                    self.send({"type": "repaint"})
                case _:
                    self._pass_on(packet)

    def _pass_on(self, packet: bytes) -> None:
        if self._is_shown:
            self._backlog.append(packet)
            self._backlog_bytes += len(packet)
            self._waiter.wake()

    def _drop_the_backlog(self) -> None:
        """Nothing more is passed on until the process starts a whole picture."""
        self._is_shown = False
        self._backlog.clear()
        self._backlog_bytes = 0
        self._waiter.wake()
