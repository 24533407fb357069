"""The guests' processes. One is kept for a while after its connection ends, for the next one."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from exploding_tui.common.waiting import Waiter
from exploding_tui.net.guests.config import GuestConfig
from exploding_tui.net.guests.folders import GuestFolders
from exploding_tui.net.guests.fork_server import ForkServer
from exploding_tui.net.guests.process import GuestProcess

SECONDS_KEPT = 600.0


class ProcessPool:
    def __init__(self, fork_server: ForkServer, folders: GuestFolders, most: int) -> None:
        self._fork_server, self._folders, self._most = fork_server, folders, most
        self._in_use: set[str] = set()
        self._kept: dict[str, tuple[GuestProcess, asyncio.TimerHandle]] = {}
        """The one whose guest has been gone longest comes first."""
        self._ending: dict[str, asyncio.Task[None]] = {}
        self._waiter = Waiter()

    @asynccontextmanager
    async def process_for(self, name: str, config: GuestConfig) -> AsyncIterator[GuestProcess]:
        """`name` is the guest's identity, if they are remembered. Raises TurnedAway."""
        await self._waiter.until(lambda: name not in self._in_use)
        self._in_use.add(name)
        try:
            process = self._take_kept(name, config) or await self._start(name, config)
            try:
                yield process
            finally:
                self._release(name, process)
        finally:
            self._in_use.remove(name)
            self._waiter.wake()

    async def emptied(self, seconds: float) -> None:
        await self._waiter.until(lambda: not (self._in_use or self._kept), seconds)

    def end_the_kept(self) -> None:
        for name in list(self._kept):
            self._end_kept(name)

    async def close(self, seconds: float) -> None:
        """Those in use get this long to be given back."""
        await self._waiter.until(lambda: not self._in_use, seconds)
        self.end_the_kept()
        await self._waiter.until(lambda: not self._ending)

    def _take_kept(self, name: str, config: GuestConfig) -> GuestProcess | None:
        if name not in self._kept:
            return None
        process, expiry = self._kept[name]
        if process.running.done() or not _suits(process, config):
            self._end_kept(name)
            return None
        del self._kept[name]
        expiry.cancel()
        process.attach(*config.size)
        return process

    async def _start(self, name: str, config: GuestConfig) -> GuestProcess:
        while self._kept and len(self._in_use) + len(self._kept) > self._most:
            self._end_kept(next(iter(self._kept)))
        await self._waiter.until(lambda: name not in self._ending)  # it may delete the folder
        folder = self._folders.open(name if config.remembered else None)
        process = await self._fork_server.start(replace(config, folder=str(folder)))
        process.on_table = partial(self._folders.note_table, folder)
        if config.code:
            process.on_table(config.code)

        def gone(_: object) -> None:
            if name in self._kept and self._kept[name][0] is process:
                self._end_kept(name)

        process.running.add_done_callback(gone)
        return process

    def _release(self, name: str, process: GuestProcess) -> None:
        config = process.config
        if config.remembered and config.via != "lines" and not process.running.done():
            process.detach()
            loop = asyncio.get_running_loop()
            self._kept[name] = process, loop.call_later(SECONDS_KEPT, self._end_kept, name)
        else:
            self._end(name, process)

    def _end_kept(self, name: str) -> None:
        process, expiry = self._kept.pop(name)
        expiry.cancel()
        self._end(name, process)

    def _end(self, name: str, process: GuestProcess) -> None:
        async def end() -> None:
            try:
                await process.end()
                self._folders.close(Path(process.config.folder))
            finally:
                del self._ending[name]
                self._waiter.wake()

        self._ending[name] = asyncio.create_task(end())


def _suits(process: GuestProcess, config: GuestConfig) -> bool:
    """Another table's link, or another kind of terminal, calls for a new process."""
    old = process.config
    is_alike = (old.via, old.touch, old.colours) == (config.via, config.touch, config.colours)
    return is_alike and old.time_zone == config.time_zone and config.code in (None, process.table)
