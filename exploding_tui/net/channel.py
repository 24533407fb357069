"""A two-way stream of text messages. In use it is a WebSocket."""

from contextlib import suppress
from typing import Protocol

from aiohttp import ClientError, ClientWebSocketResponse, WSMsgType
from aiohttp.web import WebSocketResponse

HEARTBEAT = 4.0
"""Seconds of silence before a ping. With no reply in half as long again, the other end is gone."""


class Channel(Protocol):
    async def receive(self) -> str | bytes | None:
        """None once it has closed."""

    async def send(self, message: bytes) -> None:
        """Does nothing once it has closed."""


class SocketChannel:
    def __init__(self, socket: WebSocketResponse | ClientWebSocketResponse) -> None:
        self._socket = socket

    async def receive(self) -> str | bytes | None:
        message = await self._socket.receive()
        return message.data if message.type in (WSMsgType.TEXT, WSMsgType.BINARY) else None

    async def send(self, message: bytes) -> None:
        with suppress(OSError, ClientError):
            await self._socket.send_frame(message, WSMsgType.TEXT)
