"""The network benchmark's clients. They read only what they need, to leave the server the load."""

import secrets
import time
from collections import Counter
from random import Random

import msgspec
from aiohttp import WSMsgType
from msgspec import Raw, Struct

from exploding_tui.protocol import wire

_NOPE, _PASS = b'{"verb":"nope"}', b'{"verb":"pass"}'


class _View(Struct):
    phase: str
    seat: int
    to_act: int | None


class _Ask(Struct):
    id: int
    legal: list[Raw]


class _Message(Struct):
    type: str
    version: int = 0
    view: _View | None = None
    ask: _Ask | int | None = None


_decode = msgspec.json.Decoder(_Message).decode


class Players:
    """Everyone at one table. They draw half of the time, and take one chance in three to Nope."""

    def __init__(self, sockets, seed):
        self.counts = Counter()
        self.last_update = ""
        self._sockets = sockets
        self._rng = Random(seed)
        self._position = None
        self._asks = []

    @classmethod
    async def connect(cls, http, link, count, seed=0):
        return cls([await http.ws_connect(f"{link}/ws") for _ in range(count)], seed)

    @property
    def over(self):
        return self._position[1] == "over"

    async def sit_down(self):
        for number, socket in enumerate(self._sockets):
            await _send(socket, wire.Hello(token=secrets.token_hex(16), name=f"Guest {number}"))
            await socket.receive()
        await self._hear_the_next_ask()

    async def move(self):
        """Gives the seconds from the last answer until everyone has the result and the next ask."""
        if self.over:
            await _send(self._sockets[0], wire.Start())
            await self._hear_the_next_ask()
        for socket, ask, move in self._answers():
            sent = time.perf_counter()
            await _answer(socket, ask.id, move)
            self.counts["answers"] += 1
        await self._hear_the_next_ask()
        self.counts["moves"] += 1
        return time.perf_counter() - sent

    async def show_signs_of_life(self):
        """aiohttp answers a ping only while it is reading."""
        for socket in self._sockets:
            await socket.pong()

    async def leave(self):
        for socket in self._sockets:
            await _send(socket, wire.Leave())
            async for _ in socket:
                pass

    def _answers(self):
        rng = self._rng
        if self._position[1] != "nope":
            ((socket, ask),) = self._asks
            return [(socket, ask, ask.legal[0] if rng.random() < 0.5 else rng.choice(ask.legal))]
        for socket, ask in self._asks:
            if len(ask.legal) > 1 and rng.random() < 1 / 3:
                return [(socket, ask, _NOPE)]
        self.counts["rounds passed"] += 1
        return [(socket, ask, _PASS) for socket, ask in self._asks]

    async def _hear_the_next_ask(self):
        while True:
            updates = [await self._next_update(socket) for socket in self._sockets]
            self._position = updates[0].version, updates[0].view.phase
            self._asks = [(s, u.ask) for s, u in zip(self._sockets, updates, strict=True) if u.ask]
            if self._position == (0, "turn") and not self._asks:  # the deal may come first
                first = self._sockets[[u.view.seat for u in updates].index(updates[0].view.to_act)]
                while not (message := _decode(await first.receive_str())).ask:
                    pass
                self._asks = [(first, message.ask)]
            if self._asks or self.over:
                return

    async def _next_update(self, socket):
        while True:
            text = await socket.receive_str()
            message = _decode(text)
            assert message.type not in ("refused", "goodbye"), text
            self.counts["messages"] += 1
            self.counts["bytes"] += len(text)
            if message.view and (message.version, message.view.phase) != self._position:
                self.last_update = text
                return message


class RelayedPlayers(Players):
    """One of them sends an answer, and all of them read what comes back."""

    async def move(self):
        sent = time.perf_counter()
        await _answer(self._rng.choice(self._sockets), 1_000_001, b'{"verb":"draw"}')
        for socket in self._sockets:
            await self._next_update(socket)
        self.counts["moves"] += 1
        return time.perf_counter() - sent


async def _answer(socket, ask, move):
    await _send(socket, {"type": "answer", "ask": ask, "move": Raw(move)})


async def _send(socket, message):
    await socket.send_frame(msgspec.json.encode(message), WSMsgType.TEXT)
