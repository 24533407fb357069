"""Who is let in as a guest, whether they come by browser or by SSH."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from pathlib import Path

from msgspec.structs import replace

from exploding_tui.common.errors import counted
from exploding_tui.common.waiting import first_of
from exploding_tui.match.online.codes import tidy_code
from exploding_tui.net.guests.config import GuestConfig
from exploding_tui.net.guests.folders import GuestFolders
from exploding_tui.net.guests.fork_server import ForkServer
from exploding_tui.net.guests.pool import ProcessPool
from exploding_tui.net.guests.process import GuestProcess
from exploding_tui.net.server.limits import PerAddress
from exploding_tui.net.server.table_finder import TableFinder
from exploding_tui.protocol.wire import TurnedAway

USUAL_MOST_GUESTS = 50


class GuestManager:
    def __init__(
        self, finder: TableFinder, folder: Path, own_address: str, most_guests: int
    ) -> None:
        self.finder = finder
        self.fork_server = ForkServer()
        self.folders = GuestFolders(folder)
        self._pool = ProcessPool(self.fork_server, self.folders, most_guests)
        self._tidying: asyncio.Task[None] | None = None
        self._own_address = own_address
        self._most_guests = most_guests
        self._secret = secrets.token_urlsafe(16)
        self._visits: dict[str, asyncio.Future[TurnedAway | str]] = {}
        """For each guest who is here, what ends their visit."""
        self._arrivals = PerAddress(burst=60, rate=1)

    def address_on(self, guest_pass: str) -> str | None:
        """The address of the guest whose process shows this pass."""
        secret, _, address = guest_pass.partition(" ")
        genuine = secrets.compare_digest(secret.encode(errors="replace"), self._secret.encode())
        return address if genuine else None

    def knows(self, identity: str | None, code: str | None) -> bool:
        """Whether this guest has been let in to that table before."""
        return bool(identity and code and self.folders.has_been_at(identity, tidy_code(code)))

    def count_a_visit(self, known_as: str | None, address: str) -> None:
        """Raises TurnedAway."""
        if not self._arrivals.spend(known_as or address):
            raise TurnedAway("limit", "too many visits from your address: wait a minute")

    async def host(
        self,
        identity: str | None,
        address: str,
        config: GuestConfig,
        relay: Callable[[GuestProcess], Awaitable[None]],
    ) -> str | None:
        """Join the guest to their process until `relay` returns. Raises TurnedAway.

        Gives the last words, if the guest was seen off.
        """
        config = self._checked(config, identity, address)
        self._tidying = self._tidying or asyncio.create_task(self.folders.tidy())
        name = identity or secrets.token_hex(8)
        if name in self._visits:
            elsewhere = TurnedAway("displaced", "the game is now open in another window")
            self._visits.pop(name).set_result(elsewhere)
        # Newcomers may have filled the place of one who is coming back to their table.
        is_returning = self.knows(identity, config.code)
        if len(self._visits) >= self._most_guests * (2 if is_returning else 1):
            full = f"this server is full, with {counted(self._most_guests, 'guest')}: try later"
            raise TurnedAway("limit", full)
        sent_off = self._visits[name] = asyncio.get_running_loop().create_future()

        async def visit() -> None:
            async with self._pool.process_for(name, config) as process:
                await relay(process)

        async def dismissal() -> str | None:
            ending: TurnedAway | str = await asyncio.shield(sent_off)
            if isinstance(ending, TurnedAway):
                raise ending
            return ending

        try:
            return await first_of(dismissal(), visit())
        finally:
            if self._visits.get(name) is sent_off:
                del self._visits[name]

    async def see_off(self, last_words: TurnedAway | str, seconds: float) -> None:
        """Guests get this long to see themselves out, or to come back for the last words."""
        await self._pool.emptied(seconds)
        while self._visits:
            self._visits.popitem()[1].set_result(last_words)

    async def close(self, seconds: float) -> None:
        if self._tidying:
            self._tidying.cancel()
        self._pool.end_the_kept()
        await self.see_off(TurnedAway("closing", "the server has stopped"), seconds)
        await self._pool.close(seconds)
        self.fork_server.close()

    def _checked(self, config: GuestConfig, identity: str | None, address: str) -> GuestConfig:
        """Outside a club, no process starts without the code.

        What others at the same address do never keeps a guest from a table that they have been at.
        """
        is_club, code = self.finder.club.is_public, config.code
        known = self.knows(identity, code)
        if code is not None or not is_club:
            code = self.finder.code_of(code or "", address, known)
        self.count_a_visit(identity if known else None, address)
        return replace(
            config,
            code=code,
            remembered=identity is not None,
            club=is_club,
            server=self._own_address,
            guest_pass=f"{self._secret} {address}",
        )
