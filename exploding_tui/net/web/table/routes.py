"""A table's link, its television view, and their sockets."""

import asyncio
import re
from contextlib import suppress
from functools import partial

from aiohttp import web

from exploding_tui.coach.executor import SubprocessExecutor
from exploding_tui.common.errors import sentence
from exploding_tui.net.channel import Channel, SocketChannel
from exploding_tui.net.guests.manager import GuestManager
from exploding_tui.net.pipe import pipe_to
from exploding_tui.net.server.connection import ServerConnection
from exploding_tui.net.server.requests import RequestFilter
from exploding_tui.net.web.documents import Documents, identity_of
from exploding_tui.net.web.table.belongings import Belongings
from exploding_tui.net.web.table.game import Seen
from exploding_tui.net.web.table.parts import Renderer
from exploding_tui.net.web.table.visit import Caller, Coaches, Visit
from exploding_tui.net.web.table.window import Window
from exploding_tui.protocol.wire import TurnedAway


class TablePages:
    def __init__(self, requests: RequestFilter, guests: GuestManager, documents: Documents) -> None:
        self._requests, self._guests, self._documents = requests, guests, documents
        self._belongings = Belongings(guests.folders)
        self._coaches = Coaches(SubprocessExecutor(), SubprocessExecutor())
        self._visits: set[Visit] = set()

    def routes(self) -> list[web.AbstractRouteDef]:
        return [
            web.get("/{t:[tT]}/{code}", self._page),
            web.get("/{t:[tT]}/{code}/", self._without_the_slash),
            web.get("/{t:[tT]}/{code}/{tv:[tT][vV]}", self._page),
            web.get("/t/{code}/page", self._socket),
        ]

    async def finish_the_stories(self, seconds: float) -> None:
        """A page keeps what it shows when the table closes, but can be sent no more."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while visit := next((v for v in self._visits if v.is_looking_back), None):
                    await visit.waiter.woken()

    async def close(self) -> None:
        for coach in self._coaches:
            await coach.close()
        await self._belongings.close()

    async def _without_the_slash(self, request: web.Request) -> web.Response:
        raise web.HTTPFound(f"../{request.rel_url.raw_parts[-2]}")

    async def _page(self, request: web.Request) -> web.Response:
        try:
            code = self._code(request)
        except TurnedAway as refusal:
            return self._documents.refusal(request, refusal)
        is_television = "tv" in request.match_info
        return self._documents.page(request, "table.html", code=code, is_television=is_television)

    def _code(self, request: web.Request) -> str:
        typed, address = request.match_info["code"], self._requests.address_of(request)
        known = self._guests.knows(identity_of(request), typed)
        return self._guests.finder.code_of(typed, address, known)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        guest = Caller(identity_of(request), _seen(request), "tv" in request.query)
        address, finder = self._requests.address_of(request), self._guests.finder
        known = self._guests.knows(guest.identity, request.match_info["code"])

        async def serve(code: str, channel: Channel) -> None:
            await ServerConnection(finder, code, address, channel, known=known).run()

        async with self._requests.websocket(request, seated=known) as websocket:
            if self._documents.is_outdated(request):
                await websocket.send_json(["outdated", ""])
                return websocket
            try:
                code = self._code(request)
                self._guests.count_a_visit(guest.identity if known else None, address)
            except TurnedAway as refusal:
                ending = {"reason": refusal.reason, "message": sentence(refusal)}
                await websocket.send_json(["ended", ending])
                return websocket
            dial = partial(pipe_to, partial(serve, code))
            self._visits.add(visit := Visit(guest, code, dial, self._belongings, self._coaches))
            root = "../../" if guest.is_television else "../"
            renderer = Renderer(root, self._documents.assets.version, finder.club.is_public)
            try:
                await Window(visit, SocketChannel(websocket), renderer).run()
            finally:
                self._visits.remove(visit)
                visit.waiter.wake()
        return websocket


def _seen(request: web.Request) -> Seen:
    found = re.fullmatch(r"([0-9]{1,9})\.([0-9]{1,9})(\+?)", request.query.get("seen", ""))
    return Seen(int(found[1]), int(found[2]), bool(found[3])) if found else Seen()
