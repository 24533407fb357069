"""An online table: our connection, its server if we host it, and what was heard."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from exploding_tui.common.errors import BadInput
from exploding_tui.match.online.lobby import Lobby
from exploding_tui.net.client import hosting
from exploding_tui.net.client.hearing import Hearing
from exploding_tui.net.client.joining import forget_table, open_client
from exploding_tui.net.client.table_client import News, TableClient
from exploding_tui.net.links import Link
from exploding_tui.protocol import wire
from exploding_tui.storage.store import Store


class Invitation(NamedTuple):
    link: Link
    hello: wire.Hello
    hosting: bool = False
    """The table's server was started by this program, and ends with it."""


class OnlineState(Hearing):
    def __init__(self, store: Store, way_in: Invitation | Lobby) -> None:
        """Given a lobby, it starts that table's server."""
        super().__init__()
        self.hosting = isinstance(way_in, Lobby) or way_in.hosting
        self.draft: str | None = None
        """What is being typed. It follows the player between the lobby and the table."""
        self.ends_the_series = False
        """Whether the player has chosen to, by going."""
        self._store = store
        self._way_in = way_in
        self._client: TableClient | None = None
        self._running: asyncio.Task[None] | None = None
        self._server: asyncio.Task[hosting.HostedTable] | None = None

    async def run(self, listener: Callable[[News], object]) -> None:
        """Raises BadInput once the table is out of reach for good. Follow it with `close`."""
        link, hello, _ = await self._invitation()
        self._client = open_client(self._store, link, replace(hello, recap=True))
        self._client.listeners.append(listener)
        self._running = asyncio.create_task(self._client.run())
        try:
            await asyncio.shield(self._running)  # `close` needs the connection to say goodbye on
        except wire.TurnedAway as refusal:
            if refusal.reason in ("unknown", "ended"):
                forget_table(self._store, link)
            raise

    async def close(self) -> None:
        if self._client and self._running:
            self._client.listeners.pop()
            if self.ends_the_series or not self.hosting:
                await self._client.leave(self.ends_the_series)
            self._running.cancel()
            await asyncio.gather(self._running, return_exceptions=True)
        if self._server:
            with suppress(BadInput):
                await asyncio.to_thread((await self._server).stop)

    def send(self, command: wire.Command) -> bool:
        """False if there is no connection to send it on."""
        return self._client is not None and self._client.send(command)

    def set_away(self, away: bool) -> None:
        """For a guest's process, whose person may be out of reach while it is not."""
        if self._client:
            self._client.set_away(away)

    async def _invitation(self) -> Invitation:
        store, lobby = self._store, self._way_in
        if not isinstance(lobby, Lobby):
            return lobby
        self._server = asyncio.create_task(
            asyncio.to_thread(hosting.HostedTable, store, lobby, hosting.Manner())
        )
        server = await asyncio.shield(self._server)
        hello = hosting.owners_hello(store, lobby) or hosting.watchers_hello(store)
        return Invitation(server.own_link, hello, hosting=True)
