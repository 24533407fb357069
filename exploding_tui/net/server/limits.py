"""What a server puts up with. Each limit is far above what a game needs."""

import asyncio

LONGEST_MESSAGE = 8 << 10
LONGEST_BACKLOG = 4 << 20
"""Bytes waiting for a client that has stopped reading."""
HELLO_SECONDS = 10.0
MOST_CONNECTIONS = 4000
MOST_IDLE_CONNECTIONS = 2000
IDLE_SECONDS = 60.0
ACCEPTED_AT_ONCE = 16
"""Sockets are counted a moment after they are accepted, so a flood must come in small parts."""
MOST_FROM_ONE_ADDRESS = 100
VIA = " via "
"""Joins a guest's address to that of the proxy, on another machine, that vouches for it."""
_SHARES_OF_A_PROXY = 10
_MOST_ADDRESSES = 10_000


def shares_of(address: str) -> dict[str, int]:
    """Who is charged for this address, and how many guests' worth each may use.

    A proxy on another machine might be a guest who makes addresses up, so it has a limit too.
    """
    proxy = address.partition(VIA)[2]
    return {address: 1, f"{VIA}{proxy}": _SHARES_OF_A_PROXY} if proxy else {address: 1}


class RateLimit:
    """So many at once, and then so many a second."""

    def __init__(self, burst: int, rate: float) -> None:
        self._burst, self._rate = burst, rate
        self._now = asyncio.get_running_loop().time
        self._left, self._counted_at = float(burst), self._now()

    @property
    def used_up(self) -> bool:
        now = self._now()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._rate)
        self._counted_at = now
        return self._left < 1

    def spend(self) -> bool:
        if self.used_up:
            return False
        self._left -= 1
        return True


def for_commands() -> RateLimit:
    """A move that is accepted costs nothing, so a quick bot is never held up."""
    return RateLimit(burst=200, rate=40)


def for_chat() -> RateLimit:
    return RateLimit(burst=8, rate=1)


def for_reactions() -> RateLimit:
    return RateLimit(burst=3, rate=1 / 2)


class PerAddress:
    def __init__(self, burst: int, rate: float) -> None:
        self._burst, self._rate = burst, rate
        self._limits: dict[str, RateLimit] = {}

    def used_up(self, address: str) -> bool:
        known = (self._limits.get(name) for name in shares_of(address))
        return any(limit and limit.used_up for limit in known)

    def spend(self, address: str) -> bool:
        if self.used_up(address):
            return False
        for name, shares in shares_of(address).items():
            limit = self._limits.pop(name, None)
            limit = limit or RateLimit(self._burst * shares, self._rate * shares)
            limit.spend()
            self._limits[name] = limit
            if len(self._limits) > _MOST_ADDRESSES:
                del self._limits[next(iter(self._limits))]
        return True
