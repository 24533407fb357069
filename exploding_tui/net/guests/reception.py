"""Who is let in as a guest, whether they come by browser or by SSH."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from pathlib import Path

from msgspec.structs import replace

from exploding_tui.common.errors import counted
from exploding_tui.common.waiting import Waiter, first_of
from exploding_tui.net.door import Door
from exploding_tui.net.guests.folders import GuestFolders
from exploding_tui.net.guests.nursery import Nursery, Process
from exploding_tui.net.guests.welcome import Welcome
from exploding_tui.net.limits import PerAddress
from exploding_tui.protocol.wire import TurnedAway

USUAL_MOST_GUESTS = 50


class Reception:
    def __init__(self, door: Door, folder: Path, own_address: str, most_guests: int) -> None:
        self.door = door
        self.nursery = Nursery()
        self.folders = GuestFolders(folder)
        self._own_address = own_address
        self._most_guests = most_guests
        self._secret = secrets.token_urlsafe(16)
        self._visits: dict[str, asyncio.Future[TurnedAway | str]] = {}
        """For each guest who is here, what ends their visit."""
        self._running = 0
        self._waiter = Waiter()
        self._arrivals = PerAddress(burst=60, rate=1)

    def address_on(self, guest_pass: str) -> str | None:
        """The address of the guest whose process shows this pass."""
        secret, _, address = guest_pass.partition(" ")
        genuine = secrets.compare_digest(secret.encode(errors="replace"), self._secret.encode())
        return address if genuine else None

    async def host(
        self,
        identity: str | None,
        address: str,
        welcome: Welcome,
        relay: Callable[[Process], Awaitable[None]],
    ) -> str | None:
        """Run the guest's process until `relay` returns. Raises TurnedAway.

        Gives the last words, if the guest was seen off.
        """
        welcome = self._checked(welcome, address)
        name = identity or secrets.token_hex(8)
        if name in self._visits:
            elsewhere = TurnedAway("displaced", "the game is now open in another window")
            self._visits.pop(name).set_result(elsewhere)
        if len(self._visits) >= self._most_guests:
            full = f"this server is full, with {counted(self._most_guests, 'guest')}: try later"
            raise TurnedAway("limit", full)
        folder = self.folders.open(identity)
        sent_off = self._visits[name] = asyncio.get_running_loop().create_future()

        async def visit() -> None:
            settled = replace(welcome, folder=str(folder), remembered=identity is not None)
            process = await self.nursery.start(settled)
            try:
                await relay(process)
            finally:
                process.end()

        async def dismissal() -> str | None:
            ending: TurnedAway | str = await asyncio.shield(sent_off)
            if isinstance(ending, TurnedAway):
                raise ending
            return ending

        self._running += 1
        try:
            return await first_of(dismissal(), visit())
        finally:
            if self._visits.get(name) is sent_off:
                del self._visits[name]
            self._running -= 1
            self._waiter.wake()

    async def see_off(self, last_words: TurnedAway | str, seconds: float) -> None:
        """Guests get this long to see themselves out."""
        await self._waiter.until(lambda: not self._running, seconds)
        while self._visits:
            self._visits.popitem()[1].set_result(last_words)

    async def close(self, seconds: float) -> None:
        await self.see_off(TurnedAway("closing", "the server has stopped"), seconds)
        await self._waiter.until(lambda: not self._running, seconds)
        self.nursery.close()

    def _checked(self, welcome: Welcome, address: str) -> Welcome:
        """Outside a club, no process starts without the code."""
        is_club, code = self.door.club.is_public, welcome.code
        if code is not None or not is_club:
            code = self.door.code_of(code or "", address)
        if not self._arrivals.spend(address):
            raise TurnedAway("limit", "too many visits from your address: wait a minute")
        guest_pass = f"{self._secret} {address}"
        return replace(
            welcome, code=code, club=is_club, server=self._own_address, guest_pass=guest_pass
        )
