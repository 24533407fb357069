"""What every HTTP request goes through: whose it is, and whether there is room for it."""

from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

from aiohttp import web

from exploding_tui.common.waiting import Waiter
from exploding_tui.host.listen import Listen
from exploding_tui.net import limits
from exploding_tui.net.addresses import is_loopback, is_ours
from exploding_tui.net.channel import HEARTBEAT
from exploding_tui.net.guests.welcome import PASS_HEADER


class Front:
    def __init__(self, listen: Listen, address_on: Callable[[str], str | None]) -> None:
        """`address_on` reads the pass that a guest's process shows."""
        self._listen = listen
        self._public = urlsplit(listen.public_url or "")
        self._address_on = address_on
        self._connections: Counter[str] = Counter()
        self._waiter = Waiter()

    def check(self, request: web.Request) -> None:
        if not is_ours(request.host, self._listen):
            raise web.HTTPForbidden(
                text="This server does not go by that name: see --public-url.\n"
            )
        origin = request.headers.get("Origin")
        ours = (request.host.lower(), self._public.netloc or None)
        if origin is not None and origin.lower().partition("://")[2] not in ours:
            raise web.HTTPForbidden(text="Requests from another site are refused.\n")

    def address_of(self, request: web.Request) -> str:
        """Of the person, who may be behind a proxy on this machine or a process of ours."""
        address = request.remote or ""
        if self._listen.public_url and is_loopback(address):
            address = request.headers.get("X-Forwarded-For", address).rpartition(",")[2].strip()
        return self._address_on(request.headers.get(PASS_HEADER, "")) or address

    def is_behind_tls(self, request: web.Request) -> bool:
        return self._public.scheme == "https" and request.host.lower() == self._public.netloc

    @asynccontextmanager
    async def websocket(
        self, request: web.Request, seated: bool = False
    ) -> AsyncIterator[web.WebSocketResponse]:
        address = self.address_of(request)
        if not seated and limits.is_crowded(self._connections, address):
            raise web.HTTPServiceUnavailable(text="Too many connections: try later.\n")
        websocket = web.WebSocketResponse(
            heartbeat=HEARTBEAT, max_msg_size=limits.LONGEST_MESSAGE, compress=False, timeout=1
        )
        self._connections[address] += 1
        try:
            await websocket.prepare(request)
            with suppress(ConnectionError):
                yield websocket
                await websocket.close(drain=False)
        finally:
            self._connections -= Counter([address])
            self._waiter.wake()

    async def emptied(self, seconds: float) -> None:
        await self._waiter.until(lambda: not self._connections, seconds)
