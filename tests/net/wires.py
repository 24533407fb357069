"""A connection in memory that behaves as a WebSocket does: in order, or not at all."""

import asyncio
from collections import deque

from exploding_tui.net.channel import CLOSE_SECONDS, QUIET_SECONDS
from tests.net.clock import now

LATENCY = 0.01


class End:
    def __init__(self, wire):
        self.other = None
        self.received = []
        """Each message, with the time that it arrived."""
        self.taking = asyncio.Event()
        """While it is clear, the other end's sends wait, as they do for a full socket."""
        self.taking.set()
        self.closed = False
        self.on_quiet = lambda _: None
        self._wire = wire
        self._inbox = asyncio.Queue()
        self._in_flight = deque()
        self._last_due = 0.0

    async def receive(self):
        return await self._inbox.get()

    async def send(self, message):
        await self.other.taking.wait()
        for copy in self._wire.weather(self._wire, self.other, message):
            self.other.expect(copy)

    def expect(self, message):
        if not self._wire.silent:
            self._in_flight.append(message)
            self._last_due = max(self._last_due, now() + self._wire.delay())
            asyncio.get_running_loop().call_at(self._last_due, self._arrive)

    def close(self):
        self.closed = True
        self._inbox.put_nowait(None)

    def hold_until(self, time):
        self._last_due = time

    def find_quiet(self, quiet):
        if not self.closed:
            self.on_quiet(quiet)

    def hang_up(self):
        self.close()
        self.other.expect(None)

    def _arrive(self):
        message = self._in_flight.popleft()
        if self.closed or self._wire.silent:
            return
        if message is None:
            self.close()
        else:
            self.received.append((now(), message))
            self._inbox.put_nowait(message)


def calm(wire, receiver, message):
    return [message]


class Wire:
    def __init__(self, weather=calm, delay=lambda: LATENCY):
        """`weather` gives the messages that arrive in place of each one that is sent."""
        self.weather, self.delay = weather, delay
        self.silent = False
        self.client, self.server = End(self), End(self)
        self.client.other, self.server.other = self.server, self.client

    def cut(self):
        """Both ends know at once, and whatever was on its way is lost."""
        self.client.close()
        self.server.close()

    def go_silent(self, client_notices=QUIET_SECONDS, server_notices=QUIET_SECONDS):
        """For good. Each end finds out only when its ping goes unanswered."""
        self.silent = True
        for end, seconds in ((self.client, client_notices), (self.server, server_notices)):
            asyncio.get_running_loop().call_later(seconds, end.find_quiet, True)
            asyncio.get_running_loop().call_later(CLOSE_SECONDS, end.close)

    def stall(self, seconds):
        """What is sent meanwhile arrives afterwards."""
        for end in (self.client, self.server):
            end.hold_until(now() + seconds)
            if seconds > QUIET_SECONDS:
                asyncio.get_running_loop().call_later(QUIET_SECONDS, end.find_quiet, True)
                asyncio.get_running_loop().call_later(seconds - LATENCY, end.find_quiet, False)
