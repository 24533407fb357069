"""One server: tables over WebSocket, and guests by browser and by SSH."""

import asyncio
import hashlib
import socket
import warnings
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from functools import partial
from pathlib import Path

from aiohttp import web
from msgspec.structs import replace

from exploding_tui.common.errors import BadInput, quoted, reason
from exploding_tui.match.online.club import Club
from exploding_tui.match.online.listen import Listen
from exploding_tui.net.addresses import addresses_for
from exploding_tui.net.channel import SocketChannel
from exploding_tui.net.guests.manager import USUAL_MOST_GUESTS, GuestManager
from exploding_tui.net.server import limits
from exploding_tui.net.server.club_api import ClubApi
from exploding_tui.net.server.connection import ServerConnection
from exploding_tui.net.server.public_door import PublicDoor
from exploding_tui.net.server.requests import CountedSocket, RequestFilter
from exploding_tui.net.server.sockets import Connections, raise_file_limit
from exploding_tui.net.server.table_finder import TableFinder
from exploding_tui.net.web.documents import Documents
from exploding_tui.net.web.table.routes import TablePages
from exploding_tui.net.web.terminal import FrontDoor
from exploding_tui.protocol.room import Endpoints
from exploding_tui.storage.tables import CLUB, TABLES

_USUAL_PORT = 8765
_SECONDS_TO_CLOSE = 1.0
_QUEUE = 1024


def bind(host: str, port: int | None, usual: int, flag: str = "--port") -> socket.socket:
    """Without a port, the usual one or else any that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET

    def on(number: int) -> socket.socket:
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(
            (host, number), family=family, backlog=_QUEUE, dualstack_ipv6=both
        )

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
    """It has its ports once it is made, and serves between `start` and `stop`."""

    def __init__(
        self,
        data: Path,
        listen: Listen,
        only: str | None = None,
        most_guests: int = USUAL_MOST_GUESTS,
    ) -> None:
        """With `only`, it serves the one table that has this code. Otherwise it is a club."""
        self._data, listen = data, listen.narrowed()
        self._http = bind(listen.host, listen.port, _USUAL_PORT)
        self._ssh: socket.socket | None = None
        listen = replace(listen, port=self._http.getsockname()[1])
        if listen.ssh:
            self._ssh = bind(listen.host, listen.ssh_port, listen.usual_ssh_port, "--ssh-port")
            listen = replace(listen, usual_ssh_port=self._ssh.getsockname()[1])
        self.listen = listen
        ssh_port = listen.usual_ssh_port if listen.ssh else None
        doors = Endpoints(addresses_for(listen), ssh_port, proxied=listen.public_url is not None)
        self.club = Club(data / (TABLES if only else CLUB), doors, only)
        self._finder = TableFinder(self.club, Connections(raise_file_limit()))
        self.guests = GuestManager(self._finder, data / "guests", listen.own_address, most_guests)
        self._requests = RequestFilter(listen, self.guests.address_on, self.club.tell_the_host)
        self.public_door = PublicDoor(self._finder, self._requests, listen, data)
        self._documents = Documents(self._requests)
        self.pages = TablePages(self._requests, self.guests, self._documents)
        self._running = AsyncExitStack()

    async def start(self) -> None:
        stop_ssh = await self._start_ssh(self._ssh) if self._ssh else None
        runner = web.AppRunner(self._application(), access_log=None, shutdown_timeout=0.2)
        await runner.setup()
        assert runner.server
        site = await asyncio.get_running_loop().create_server(
            partial(CountedSocket, runner.server, self._finder.connections),
            sock=self._http,
            backlog=limits.ACCEPTED_AT_ONCE,
        )
        # asyncio's `backlog` also shortens the system's queue.
        for listening in filter(None, (self._http, self._ssh)):
            listening.listen(_QUEUE)
        # These run in reverse order.
        self._running.push_async_callback(self.pages.close)
        self._running.push_async_callback(runner.cleanup)
        self._running.push_async_callback(self.public_door.close)
        self._running.push_async_callback(self._let_everyone_hear)
        self._running.callback(self.club.close)
        self._running.callback(site.close)
        if stop_ssh:
            self._running.callback(stop_ssh)
        most = self._finder.connections.in_use.most
        if self.club.is_public and most < limits.MOST_CONNECTIONS:
            text = f"The system's limit on open files leaves room for only {most:,} connections."
            asyncio.get_running_loop().call_soon(self.club.tell_the_host, text)

    async def _start_ssh(self, listening: socket.socket) -> Callable[[], None]:
        """Gives what stops it."""
        # asyncssh warns of old algorithms that it merely imports.
        with warnings.catch_warnings(action="ignore"):
            from exploding_tui.net.guests import ssh

        key_file = self._data / "ssh_host_key"
        fingerprint = hashlib.sha256(ssh.host_key(key_file).public_data).hexdigest()
        self.club.doors = replace(self.club.doors, ssh_alias=f"game-{fingerprint[:8]}")
        return (await ssh.listen(listening, self.guests, key_file)).close

    async def stop(self) -> None:
        await self._running.aclose()

    async def _let_everyone_hear(self) -> None:
        await self._requests.emptied(_SECONDS_TO_CLOSE)
        await self.guests.close(_SECONDS_TO_CLOSE)
        await self._requests.emptied(_SECONDS_TO_CLOSE)

    def _application(self) -> web.Application:
        app = web.Application(
            middlewares=[self._requests.check], client_max_size=limits.LONGEST_MESSAGE
        )
        app.add_routes([web.get("/t/{code}/ws", self._table_socket), *self._requests.routes()])
        app.add_routes([*self.pages.routes(), *self._documents.assets.routes()])
        app.add_routes(FrontDoor(self._requests, self.guests, self._documents).routes())
        app.add_routes(self.public_door.routes())
        if self.club.is_public:
            app.add_routes(ClubApi(self._requests, self.club).routes())
        return app

    async def _table_socket(self, request: web.Request) -> web.WebSocketResponse:
        code, address = request.match_info["code"], self._requests.address_of(request)
        async with self._requests.idle_websocket(request) as (websocket, connection):
            await ServerConnection(
                self._finder, code, address, SocketChannel(websocket), connection.admit
            ).run()
        return websocket
