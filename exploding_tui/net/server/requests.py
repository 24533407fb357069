"""What every HTTP request goes through: whose it is, and whether there is room for it."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec.structs import replace

from exploding_tui.common.waiting import Waiter
from exploding_tui.match.online.listen import Listen
from exploding_tui.net.addresses import is_loopback, is_ours, site_of, tidy_address
from exploding_tui.net.channel import SOCKET_OPTIONS
from exploding_tui.net.guests.config import PASS_HEADER
from exploding_tui.net.server import limits
from exploding_tui.net.server.proxies import (
    NO_UPGRADE,
    WRONG_NAME,
    WRONG_ORIGIN,
    Fault,
    forwarded_for,
)
from exploding_tui.net.server.sockets import Connections, OpenSocket
from exploding_tui.protocol.wire import TurnedAway

PROBE = "/probe"
"""It is asked for by a name that is not yet known to be ours."""
_MOST_REMEMBERED = 1000


class CountedSocket(asyncio.Protocol):
    """Stands before aiohttp's handler, which tells nobody of a socket until it makes a request."""

    def __init__(self, server: web.Server, connections: Connections) -> None:
        self._handler, self._connections = server(), connections

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        def close() -> None:
            # Aborting the transport would pull the socket from under a file that is being sent.
            with suppress(OSError):
                transport.get_extra_info("socket").shutdown(socket.SHUT_RDWR)

        address = (transport.get_extra_info("peername") or ("",))[0]
        self.connection = self._connections.accept(address, close)
        self._handler.connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.connection.lost()
        self._handler.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._handler.data_received(data)

    def pause_writing(self) -> None:
        self._handler.pause_writing()

    def resume_writing(self) -> None:
        self._handler.resume_writing()


class RequestFilter:
    def __init__(
        self,
        listen: Listen,
        address_on: Callable[[str], str | None],
        tell_the_host: Callable[[str], None],
    ) -> None:
        """`address_on` reads the pass that a guest's process shows."""
        self._listen = listen
        self.shared: str | None = None
        """A tunnel's address, while there is one."""
        self._address_on = address_on
        self._tell_the_host = tell_the_host
        self._without_upgrade: dict[str, None] = {}
        """The addresses whose last WebSocket came without its Upgrade header, oldest first."""
        self._websockets = 0
        self._waiter = Waiter()

    def routes(self) -> list[web.AbstractRouteDef]:
        return [web.post("/why", self._why)]

    @web.middleware
    async def check(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        _connection_of(request).heard_from(self.address_of(request))
        if request.path not in ("/why", PROBE):
            if not self._is_our_name(request):
                raise web.HTTPForbidden(text=self._report(WRONG_NAME, request))
            # The page's scripts are no secret, and must load before it can say what is wrong.
            if not (request.path.startswith("/static/") or self._is_from_our_page(request)):
                raise web.HTTPForbidden(text="Requests from another site are refused.\n")
        return await handler(request)

    def address_of(self, request: web.Request) -> str:
        """Of the person, who may be behind a proxy on this machine or a process of ours."""
        address = tidy_address(request.remote or "") or ""
        if self._public_urls and is_loopback(address):
            address = forwarded_for(request.headers.getall("X-Forwarded-For", [])) or address
        return self._address_on(request.headers.get(PASS_HEADER, "")) or address

    def is_behind_tls(self, request: web.Request) -> bool:
        secure = (url for url in self._public_urls if url.startswith("https:"))
        return site_of(f"https://{request.host}") in map(site_of, secure)

    @asynccontextmanager
    async def websocket(
        self, request: web.Request, seated: bool = False
    ) -> AsyncIterator[web.WebSocketResponse]:
        """There is always room for a guest who is `seated`."""
        connection = _connection_of(request)
        try:
            connection.admit(seated)
        except TurnedAway as refusal:
            raise web.HTTPServiceUnavailable(text="Too many connections: try later.\n") from refusal
        async with self.idle_websocket(request) as (websocket, _):
            yield websocket

    @asynccontextmanager
    async def idle_websocket(
        self, request: web.Request
    ) -> AsyncIterator[tuple[web.WebSocketResponse, OpenSocket]]:
        """For a client who has yet to say who they are. The caller admits the connection."""
        connection = _connection_of(request)
        websocket = web.WebSocketResponse(
            max_msg_size=limits.LONGEST_MESSAGE + 1,  # aiohttp refuses one of exactly this size
            compress=False,
            timeout=1,
            **SOCKET_OPTIONS,
        )
        self._websockets += 1
        try:
            self._check_upgrade(request)
            await websocket.prepare(request)
            with suppress(ConnectionError):
                yield websocket, connection
                await websocket.close(drain=False)
        finally:
            connection.release()
            self._websockets -= 1
            self._waiter.wake()

    async def emptied(self, seconds: float) -> None:
        await self._waiter.until(lambda: not self._websockets, seconds)

    @property
    def _public_urls(self) -> list[str]:
        return [url for url in (self.shared, self._listen.public_url) if url]

    def _is_our_name(self, request: web.Request) -> bool:
        listens = (replace(self._listen, public_url=url) for url in self._public_urls)
        return any(is_ours(request.host, listen) for listen in (self._listen, *listens))

    def _is_from_our_page(self, request: web.Request) -> bool:
        if (origin := request.headers.get("Origin")) is None:
            return True
        asked_for = site_of(f"{origin.partition('://')[0]}://{request.host}")
        site = site_of(origin)
        return site is not None and site in (asked_for, *map(site_of, self._public_urls))

    def _check_upgrade(self, request: web.Request) -> None:
        """A proxy that knows nothing of WebSockets drops two of their headers, but not the key."""
        address, headers = self.address_of(request), request.headers
        self._without_upgrade.pop(address, None)
        upgrades = "Upgrade" in headers and "upgrade" in headers.get("Connection", "").lower()
        if "Sec-WebSocket-Key" in headers and not upgrades:
            self._without_upgrade[address] = None
            if len(self._without_upgrade) > _MOST_REMEMBERED:
                del self._without_upgrade[next(iter(self._without_upgrade))]
            raise web.HTTPUpgradeRequired(text=self._report(NO_UPGRADE, request))

    async def _why(self, request: web.Request) -> web.Response:
        """A browser hides from the page why its WebSocket failed, so the page asks."""
        if not self._is_our_name(request):
            text = self._report(WRONG_NAME, request)
        elif not self._is_from_our_page(request):
            text = self._report(WRONG_ORIGIN, request)
        elif self.address_of(request) in self._without_upgrade:
            text = NO_UPGRADE.for_the_guest
        else:
            text = ""
        return web.Response(text=text)

    def _report(self, fault: Fault, request: web.Request) -> str:
        """Gives the guest's words. A request that another site made is no news for the host."""
        is_a_visit = request.headers.get("Sec-Fetch-Mode") == "navigate"
        if is_a_visit or request.headers.get("Sec-Fetch-Site") != "cross-site":
            self._tell_the_host(fault.for_the_host)
        return fault.for_the_guest


def _connection_of(request: web.Request) -> OpenSocket:
    protocol = request.transport and request.transport.get_protocol()
    if not isinstance(protocol, CountedSocket):
        raise web.HTTPRequestTimeout  # the client has gone, so nobody reads this
    return protocol.connection
