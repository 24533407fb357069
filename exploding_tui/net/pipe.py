"""A channel between a client and a server that are in the same process."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from exploding_tui.net.channel import Channel

_Queue = asyncio.Queue[bytes | None]


class _End:
    def __init__(self, inbox: _Queue, outbox: _Queue) -> None:
        self.on_quiet: Callable[[bool], None] = lambda _: None
        self._inbox, self._outbox = inbox, outbox

    async def receive(self) -> bytes | None:
        return await self._inbox.get()

    async def send(self, message: bytes) -> None:
        self._outbox.put_nowait(message)


@asynccontextmanager
async def pipe_to(serve: Callable[[Channel], Awaitable[None]]) -> AsyncIterator[Channel]:
    """The client's end. `serve` is given the other, and each hears when the other has gone."""
    to_server, to_client = _Queue(), _Queue()
    serving = asyncio.ensure_future(serve(_End(to_server, to_client)))
    serving.add_done_callback(lambda _: to_client.put_nowait(None))
    try:
        yield _End(to_client, to_server)
    finally:
        to_server.put_nowait(None)
        await serving
