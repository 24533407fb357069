"""What passes between the server and a guest's process, in the form of Textual's web driver.

A packet is a letter for its kind, four bytes for the length of its payload, and the payload.
"""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

HEADER_BYTES = 5
_PAUSE_SECONDS = 0.1

Note = dict[str, object]
"""A message that is not for the terminal, with its kind under "type"."""


def pack(content: bytes | Note) -> bytes:
    """Bytes are what the terminal shows or sends."""
    is_data = isinstance(content, bytes)
    payload = content if isinstance(content, bytes) else json.dumps(content).encode()
    return (b"D" if is_data else b"M") + len(payload).to_bytes(4, "big") + payload


def payload_length(header: bytes) -> int:
    return int.from_bytes(header[1:], "big")


def unpack(packet: bytes) -> bytes | Note:
    payload = packet[HEADER_BYTES:]
    return payload if packet.startswith(b"D") else dict(json.loads(payload))


class Inbox:
    """The packets that reach a guest's process.

    A thread of its own reads them, so the end of the server is noticed whatever else is going on.
    """

    def __init__(self, descriptor: int, on_end: Callable[[], object]) -> None:
        self._descriptor = descriptor
        self._packets: SimpleQueue[bytes] = SimpleQueue()
        self._is_closed = False
        Thread(target=self._read_all, args=(on_end,), daemon=True).start()

    def __iter__(self) -> Iterator[bytes]:
        """An empty one marks each pause, which is how a lone Esc is told from a longer key."""
        while not self._is_closed:
            try:
                yield self._packets.get(timeout=_PAUSE_SECONDS)
            except Empty:
                yield b""

    def close(self) -> None:
        self._is_closed = True

    def _read_all(self, on_end: Callable[[], object]) -> None:
        with suppress(EOFError, OSError):
            while True:
                header = self._read(HEADER_BYTES)
                self._packets.put(header + self._read(payload_length(header)))
        on_end()

    def _read(self, count: int) -> bytes:
        data = b""
        while len(data) < count:
            if not (more := os.read(self._descriptor, count - len(data))):
                raise EOFError
            data += more
        return data
