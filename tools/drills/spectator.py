"""A spectator who remembers every event that any run of the server has shown."""

import asyncio
import secrets
from contextlib import suppress

import aiohttp
import msgspec

from exploding_tui.common.waiting import Waiter
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import RoomState
from exploding_tui.protocol.table import Update

_MOST_DIALS = 20_000


class Spectator:
    def __init__(self, link):
        self.logs = [[]]
        """One for each connection, from the start of the game."""
        self.connected = self.over = False
        self.waiter = Waiter()
        self._link = link
        self._hello = wire.Hello(token=secrets.token_hex(16), name="Spectator", watch=True)

    @property
    def version(self):
        return max(map(len, self.logs))

    async def watch(self):
        async with aiohttp.ClientSession() as http:
            for _ in range(_MOST_DIALS):
                with suppress(aiohttp.ClientError, OSError):
                    async with http.ws_connect(f"{self._link}/ws") as socket:
                        await self._listen(socket)
                self.connected = False
                self.waiter.wake()
                await asyncio.sleep(0.05)

    async def _listen(self, socket):
        await socket.send_bytes(msgspec.json.encode(self._hello))
        self.logs.append([])
        self.connected = True
        async for frame in socket:
            if frame.type is not aiohttp.WSMsgType.TEXT:
                return
            match msgspec.json.decode(frame.data, type=wire.FromTable):
                case Update(events=events, view=view):
                    self.logs[-1] += events
                    self.over = view.over
                case RoomState(winners=winners):
                    self.over = bool(winners)
            self.waiter.wake()
