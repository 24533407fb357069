"""A server's shared link: opening it, closing it, and telling the tables."""

import asyncio
from pathlib import Path
from typing import TYPE_CHECKING

from aiohttp import web
from msgspec.structs import replace

from exploding_tui.common.errors import BadInput, sentence
from exploding_tui.match.online.listen import Listen
from exploding_tui.net.links import voucher
from exploding_tui.net.server.requests import PROBE, RequestFilter
from exploding_tui.net.server.table_finder import TableFinder
from exploding_tui.net.sharing.services import service_for
from exploding_tui.protocol.wire import TurnedAway

if TYPE_CHECKING:  # it is slow to import, and most servers never share
    from exploding_tui.net.sharing.sharing import Sharing


class PublicDoor:
    def __init__(
        self, finder: TableFinder, requests: RequestFilter, listen: Listen, data: Path
    ) -> None:
        self.command = ""
        """The host's own tunnel, if they have named one."""
        self._finder, self._requests, self._listen, self._data = finder, requests, listen, data
        self._club = finder.club
        self._at_home = finder.club.doors
        self._sharing: Sharing | None = None
        self._running: asyncio.Task[None] | None = None
        self._announces = False

    def routes(self) -> list[web.AbstractRouteDef]:
        return [web.get(PROBE, self._answer_a_probe), web.get("/t/{code}/vouchers", self._vouch)]

    async def open_and_wait(self) -> None:
        """Raises BadInput if there is no link. Later changes of address are told to the host."""
        sharing, running = self._open()
        await sharing.first_link()
        if sharing.address is None:
            await running
        self._announces = True
        running.add_done_callback(self._ended)

    def switch(self, on: bool) -> None:
        """The tables carry on, however it goes."""
        if on and not self._sharing:
            self._open()[1].add_done_callback(self._ended)
        elif not on and self._running:
            self._running.cancel()

    async def close(self) -> None:
        if self._running:
            self._running.cancel()
            await asyncio.gather(self._running, return_exceptions=True)

    def _open(self) -> "tuple[Sharing, asyncio.Task[None]]":
        from exploding_tui.net.sharing.sharing import Sharing

        self._at_home = self._club.doors
        self._sharing = Sharing(service_for(self.command), self._listen, self._data, self._changed)
        self._running = asyncio.create_task(self._sharing.run())
        self._changed()
        return self._sharing, self._running

    def _ended(self, running: asyncio.Task[None]) -> None:
        self._sharing = None
        self._changed()
        if not running.cancelled() and isinstance(error := running.exception(), BadInput):
            self._club.announce(sentence(f"there is no shared link: {error}"))

    def _changed(self) -> None:
        sharing, doors = self._sharing, self._at_home
        address = sharing.address if sharing else None
        if address:
            doors = replace(doors, addresses=(address, *doors.addresses), proxied=True)
        self._requests.shared = address
        self._club.set_doors(replace(doors, sharing=sharing.state if sharing else "off"))
        if address and self._announces:
            links = [f"{address}/t/{code}" for code in self._club.rooms if not self._club.is_public]
            self._club.on_notice(f"The link is now {links[0] if links else address}")

    async def _answer_a_probe(self, request: web.Request) -> web.StreamResponse:
        if self._sharing is None:
            raise web.HTTPNotFound
        return await self._sharing.probe.answer(request)

    async def _vouch(self, request: web.Request) -> web.Response:
        """By these, a client knows that a new address is the table that has its token."""
        try:
            room = self._finder.find(request.match_info["code"], self._requests.address_of(request))
        except TurnedAway as refusal:
            raise web.HTTPNotFound from refusal
        shared = self._requests.shared
        return web.json_response([voucher(m.key, shared) for m in room.lobby.members if shared])
