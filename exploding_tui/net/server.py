"""The HTTP server, which turns away strangers and hands each WebSocket to a visit."""

import socket
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from urllib.parse import urlsplit

from aiohttp import web

from exploding_tui.common.errors import BadInput, quoted, reason
from exploding_tui.common.waiting import Waiter
from exploding_tui.host.club import Club
from exploding_tui.host.listen import Listen
from exploding_tui.net import limits
from exploding_tui.net.addresses import is_loopback, is_ours
from exploding_tui.net.channel import HEARTBEAT, SocketChannel
from exploding_tui.net.door import Door
from exploding_tui.net.visit import Visit
from exploding_tui.protocol.wire import TurnedAway

_SECONDS_TO_CLOSE = 2.0
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


def bind(host: str, port: int | None, usual: int, flag: str = "--port") -> socket.socket:
    """Without a port, the usual one or else any that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET

    def on(number: int) -> socket.socket:
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, number), family=family, dualstack_ipv6=both)

    try:
        if port is None:
            with suppress(OSError):
                return on(usual)
        return on(port or 0)
    except (OSError, UnicodeError, TypeError) as error:
        why = reason(error).partition(" (while")[0]
        raise BadInput(
            f"cannot listen on {quoted(host)}, port {port or usual}: {why}; "
            f"choose another --host or {flag}"
        ) from error


class Server:
    def __init__(self, club: Club, listen: Listen) -> None:
        self.door = Door(club)
        self._listen = listen
        self._connections: Counter[str] = Counter()
        self._waiter = Waiter()

        @web.middleware
        async def only_ours(request: web.Request, handler: Handler) -> web.StreamResponse:
            self._check_host_and_origin(request)
            return await handler(request)

        self.app = web.Application(middlewares=[only_ours], client_max_size=limits.LONGEST_MESSAGE)
        self.app.router.add_get("/t/{code}", self._page)
        self.app.router.add_get("/t/{code}/ws", self._socket)
        self._runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=0.2)

    async def start(self, listening: socket.socket) -> None:
        await self._runner.setup()
        await web.SockSite(self._runner, listening, backlog=1024).start()

    async def stop(self) -> None:
        """Everyone is told, and given a moment to hear it."""
        for site in self._runner.sites:
            await site.stop()
        self.door.club.close()
        await self._waiter.until(lambda: not self._connections, _SECONDS_TO_CLOSE)
        await self._runner.cleanup()

    def address_of(self, request: web.Request) -> str:
        """Behind a proxy on this machine, the address that the proxy saw."""
        address = request.remote or ""
        if self._listen.public_url and is_loopback(address):
            return request.headers.get("X-Forwarded-For", address).rpartition(",")[2].strip()
        return address

    def _check_host_and_origin(self, request: web.Request) -> None:
        if not is_ours(request.host, self._listen):
            raise web.HTTPForbidden(
                text="This server does not go by that name: see --public-url.\n"
            )
        origin = request.headers.get("Origin")
        ours = (request.host.lower(), urlsplit(self._listen.public_url or "").netloc or None)
        if origin is not None and origin.lower().partition("://")[2] not in ours:
            raise web.HTTPForbidden(text="Requests from another site are refused.\n")

    async def _page(self, request: web.Request) -> web.Response:
        try:
            self.door.find(request.match_info["code"], self.address_of(request))
        except TurnedAway as refusal:
            raise web.HTTPNotFound(text=f"{refusal}\n") from refusal
        return web.Response(text="To sit at this table, give its link to: exploding-tui join\n")

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        address, connections = self.address_of(request), self._connections
        crowding = connections[address] >= limits.MOST_FROM_ONE_ADDRESS and not is_loopback(address)
        if crowding or connections.total() >= limits.MOST_CONNECTIONS:
            raise web.HTTPServiceUnavailable(text="Too many connections: try later.\n")
        websocket = web.WebSocketResponse(
            heartbeat=HEARTBEAT, max_msg_size=limits.LONGEST_MESSAGE, compress=False, timeout=1
        )
        connections[address] += 1
        try:
            await websocket.prepare(request)
            code = request.match_info["code"]
            await Visit(self.door, code, address, SocketChannel(websocket)).run()
            await websocket.close(drain=False)
        except ConnectionError:
            pass
        finally:
            connections[address] -= 1
            if not connections[address]:
                del connections[address]
            self._waiter.wake()
        return websocket
