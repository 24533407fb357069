"""A two-way stream of text messages. In use it is a WebSocket."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, TypedDict

from aiohttp import ClientError, ClientWebSocketResponse, WSMessage, WSMsgType
from aiohttp.web import WebSocketResponse

PING_SECONDS = 4.0
QUIET_SECONDS = 6.0
CLOSE_SECONDS = 66.0
"""After this much silence a ping is sent, the other end counts as away, and it is given up."""


class _SocketOptions(TypedDict):
    autoping: bool


SOCKET_OPTIONS = _SocketOptions(autoping=False)
"""The channel pings for itself, since aiohttp's heartbeat closes a line that is only slow."""


class Channel(Protocol):
    on_quiet: Callable[[bool], None]
    """Told True when the other end has stopped answering, and False when it is heard again."""

    async def receive(self) -> str | bytes | None:
        """None once it has closed. The other end is watched only while this is awaited."""

    async def send(self, message: bytes) -> None:
        """Does nothing once it has closed."""


class SocketChannel:
    def __init__(
        self,
        socket: WebSocketResponse | ClientWebSocketResponse,
        on_quiet: Callable[[bool], None] = lambda _: None,
    ) -> None:
        self.on_quiet = on_quiet
        self._socket = socket

    async def receive(self) -> str | bytes | None:
        with suppress(OSError, ClientError):
            while frame := await self._next_frame():
                if frame.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    data: str | bytes = frame.data
                    return data
                if frame.type is WSMsgType.PING:
                    async with asyncio.timeout(CLOSE_SECONDS):
                        await self._socket.pong(frame.data)
                elif frame.type is not WSMsgType.PONG:
                    break
        return None

    async def send(self, message: bytes) -> None:
        with suppress(OSError, ClientError):
            await self._socket.send_frame(message, WSMsgType.TEXT)

    async def _next_frame(self) -> WSMessage | None:
        with suppress(TimeoutError):
            return await self._socket.receive(PING_SECONDS)
        with suppress(TimeoutError):
            async with asyncio.timeout(QUIET_SECONDS - PING_SECONDS):
                await self._socket.ping()
                return await self._socket.receive()
        self.on_quiet(True)
        with suppress(TimeoutError):
            frame = await self._socket.receive(CLOSE_SECONDS - QUIET_SECONDS)
            if not self._socket.closed:
                self.on_quiet(False)
            return frame
        return None
