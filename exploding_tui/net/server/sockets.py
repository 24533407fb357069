"""Every socket that a server has accepted, by HTTP or by SSH, and who there is room for.

A socket is idle until it is admitted to a table or a terminal. A new one is always accepted, and
the oldest idle one makes way, because nobody knows yet whether it is a seated player coming back.
"""

import asyncio
import sys
from collections import Counter
from collections.abc import Callable

from exploding_tui.net.addresses import is_loopback, tidy_address
from exploding_tui.net.server import limits
from exploding_tui.protocol.wire import TurnedAway

_FILES_NEEDED = 10_240
"""For both kinds of socket, seated players beyond the limit, and tables. macOS allows no more."""


def raise_file_limit() -> float:
    """Gives the share of the stated limits that the system leaves room for."""
    if sys.platform == "win32":
        return 1.0
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = _FILES_NEEDED if hard == resource.RLIM_INFINITY else min(hard, _FILES_NEEDED)
    if soft != resource.RLIM_INFINITY and soft < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return files / _FILES_NEEDED


class OpenSocket:
    def __init__(
        self, others: "Connections", address: str, close: Callable[[], object], seconds: float
    ) -> None:
        self.address = address
        self._others, self._close, self._idle_seconds = others, close, seconds
        self._timer: asyncio.TimerHandle | None = None
        self._uses = 0
        self._is_lost = False

    def heard_from(self, address: str) -> None:
        """Its idle time starts again. Only a request says who is behind a proxy's socket."""
        if not (self._uses or self._is_lost):
            self._stop_idling()
            self.address = address
            self._timer = asyncio.get_running_loop().call_later(self._idle_seconds, self.close)
            self._others.idle.add(self)
            while surplus := self._others.idle.oldest_beyond_a_limit(address):
                surplus.close()

    def admit(self, seated: bool) -> None:
        """It is in use until `release`. Raises TurnedAway, but never for a seated player."""
        if not (self._uses or self._is_lost):
            if not (seated or self._others.in_use.has_room_for(self.address)):
                raise TurnedAway("limit", "the server has too many connections: try later")
            self._stop_idling()
            self._others.in_use.add(self)
        self._uses += 1

    def release(self) -> None:
        self._uses = max(0, self._uses - 1)
        if not self._uses:
            self._others.in_use.discard(self)
            self.heard_from(self.address)

    def close(self) -> None:
        self.lost()
        self._close()

    def lost(self) -> None:
        self._is_lost = True
        self._stop_idling()
        self._others.in_use.discard(self)

    def _stop_idling(self) -> None:
        self._others.idle.discard(self)
        if self._timer:
            self._timer.cancel()


class _Pool:
    """Connections, oldest first. This machine's own have no limit by address."""

    def __init__(self, most: int) -> None:
        self.most = most
        self._members: dict[OpenSocket, None] = {}
        self._counts: Counter[str] = Counter()

    def add(self, connection: OpenSocket) -> None:
        self._members[connection] = None
        self._counts.update(limits.shares_of(connection.address).keys())

    def discard(self, connection: OpenSocket) -> None:
        if connection in self._members:
            del self._members[connection]
            for name in limits.shares_of(connection.address):
                self._counts[name] -= 1
                if not self._counts[name]:
                    del self._counts[name]

    def has_room_for(self, address: str) -> bool:
        return len(self._members) < self.most and not self._crowding(address, more=1)

    def oldest_beyond_a_limit(self, address: str) -> OpenSocket | None:
        if name := self._crowding(address):
            return next(each for each in self._members if name in limits.shares_of(each.address))
        return next(iter(self._members)) if len(self._members) > self.most else None

    def _crowding(self, address: str, more: int = 0) -> str | None:
        for name, shares in limits.shares_of(address).items():
            over = self._counts[name] + more > limits.MOST_FROM_ONE_ADDRESS * shares
            if over and not is_loopback(name):
                return name
        return None


class Connections:
    def __init__(self, share: float = 1.0) -> None:
        """`share` scales the limits down, where the system allows too few open files."""
        self.in_use = _Pool(int(limits.MOST_CONNECTIONS * share))
        self.idle = _Pool(int(limits.MOST_IDLE_CONNECTIONS * share))

    def accept(
        self, address: str, close: Callable[[], object], idle_seconds: float = limits.IDLE_SECONDS
    ) -> OpenSocket:
        """Whoever holds the socket calls `lost` when it has closed."""
        connection = OpenSocket(self, tidy_address(address) or address, close, idle_seconds)
        connection.heard_from(connection.address)
        return connection
