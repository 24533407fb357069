"""Keeping a tunnel open, and knowing its address once that is seen to work."""

import asyncio
import re
from collections.abc import Callable
from contextlib import aclosing
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from exploding_tui.common.errors import BadInput, printable
from exploding_tui.common.waiting import Waiter, first_of
from exploding_tui.match.online.listen import Listen
from exploding_tui.net.addresses import is_ours
from exploding_tui.net.links import parse_address
from exploding_tui.net.sharing.probe import Probe
from exploding_tui.net.sharing.services import Service
from exploding_tui.net.sharing.tunnels import Refusal, lines_of

SECONDS_FOR_A_LINK = 30.0
_FIRST_RETRY, _SLOWEST_RETRY = 1.0, 30.0
_SECONDS_FOR_HTTPS_TO_WIN = 1.0
_MOST_CANDIDATES = 20
_ESCAPE_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


class Sharing:
    def __init__(self, service: Service, listen: Listen, data: Path, changed: Callable[[], None]):
        self.probe = Probe()
        self.address: str | None = None
        self.state: Literal["off", "starting", "on"] = "starting"
        self._service, self._listen, self._data, self._changed = service, listen, data, changed
        self._fault = self._last_line = ""
        self._waiter = Waiter()

    async def run(self) -> None:
        """Until it is cancelled. Raises BadInput if it never gets a link, or cannot go on."""
        try:
            await first_of(self._keep_it_open(), self._give_up_in_time())
        finally:
            self._set("off", None)

    async def first_link(self) -> None:
        await self._waiter.until(lambda: self.state != "starting")

    async def _give_up_in_time(self) -> None:
        if await self._waiter.until(lambda: self.address, SECONDS_FOR_A_LINK):
            await asyncio.Future()
        said = f"; its last words were: {self._last_line}" if self._last_line else ""
        raise BadInput(self._fault or f"the tunnel gave no address{said}")

    async def _keep_it_open(self) -> None:
        wait = _FIRST_RETRY
        while True:
            try:
                await self._follow_one_tunnel()
            except* Refusal as refusals:
                raise refusals.exceptions[0] from None
            wait = _FIRST_RETRY if self.address else min(2 * wait, _SLOWEST_RETRY)
            self._set("starting", None)
            await asyncio.sleep(wait)

    async def _follow_one_tunnel(self) -> None:
        """A banner has other addresses too, and a service may change ours without a break."""
        trials: dict[str, asyncio.Task[None]] = {}
        tunnel = lines_of(self._service, self._listen.own_address, self._data)
        async with asyncio.TaskGroup() as group, aclosing(tunnel) as lines:
            async for line in lines:
                text = _ESCAPE_CODES.sub("", line).strip()
                self._last_line = printable(text)[:200] or self._last_line
                for address in self._addresses_in(text):
                    is_under_way = sum(not trial.done() for trial in trials.values())
                    if address not in trials and is_under_way < _MOST_CANDIDATES:
                        trials[address] = group.create_task(self._try(address))
            for trial in trials.values():
                trial.cancel()

    def _addresses_in(self, line: str) -> list[str]:
        """The server's own, which tunnels like to repeat, would pass any probe."""
        found = []
        for text in re.findall(self._service.address, line):
            try:
                parts = urlsplit(address := parse_address(text, "a link"))
            except BadInput:
                continue
            if not (parts.port == self._listen.port and is_ours(parts.netloc, self._listen)):
                found.append(address)
        return found

    async def _try(self, address: str) -> None:
        is_plain, pause = address.startswith("http:"), 0.25
        await asyncio.sleep(self._service.seconds_to_settle + _SECONDS_FOR_HTTPS_TO_WIN * is_plain)
        loop = asyncio.get_running_loop()
        last_try = loop.time() + SECONDS_FOR_A_LINK
        while fault := await self.probe.fault_at(address):
            self._fault = fault
            is_late = loop.time() > last_try
            if is_late and self.address:
                return
            await asyncio.sleep(pause := min(2 * pause, _SLOWEST_RETRY if is_late else 4))
        if not (is_plain and (self.address or "").startswith("https:")):
            self._set("on", address)

    def _set(self, state: Literal["off", "starting", "on"], address: str | None) -> None:
        if (state, address) != (self.state, self.address):
            self.state, self.address = state, address
            self._waiter.wake()
            self._changed()
