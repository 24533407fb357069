"""A real server in this process, with friends at its table, for the app to join."""

import asyncio
from contextlib import asynccontextmanager, suppress
from functools import partial

from exploding_tui.common.waiting import Waiter
from exploding_tui.engine.modes import Choices
from exploding_tui.engine.moves import DRAW, PASS
from exploding_tui.match.online.listen import Listen
from exploding_tui.match.online.lobby import Lobby
from exploding_tui.net.client.dialling import dial
from exploding_tui.net.client.table_client import TableClient
from exploding_tui.net.links import Link
from exploding_tui.net.server.server import Server
from exploding_tui.protocol import wire
from exploding_tui.protocol.moments import follow
from exploding_tui.protocol.room import Chair, Clocks, Endpoints
from exploding_tui.ui.kit.requests import SitAt
from tests.ui.driving import PATIENCE, playing

CODE = "fox-lamp-rice-moon"
ENDPOINTS = Endpoints(("http://192.168.1.20:8765", "http://10.8.0.3:8765"), ssh_port=2222)
"""Only ever shown. Everyone connects on loopback."""
SUDDEN_DEATH = Choices(mode="roulette", players=2, pile={"blank": 0})
NOPES = Choices(mode="roulette", players=3, hand={"attack": 2, "nope": 2}, pile={"blank": 9})


def hello(name, **options):
    return wire.Hello(name=name, token=name.ljust(16, "-"), **options)


class Friend:
    def __init__(self, link, greeting):
        self.client = TableClient(partial(dial, link), greeting)
        self.send = self.client.send
        self._waiter = Waiter()
        self.client.listeners.append(lambda _: self._waiter.wake())
        self.task = asyncio.create_task(self.client.run())

    async def until(self, condition):
        assert await self._waiter.until(lambda: condition(self.client), PATIENCE)

    async def asked_for(self, move):
        await self.until(lambda client: client.table and client.table.ready)
        async for moment in follow(self.client.table):
            if moment.asks and move in moment.asks[0].legal:
                return moment.asks[0]
        raise AssertionError("the game ended")

    async def play(self, move):
        ask = await self.asked_for(move)
        await self.client.table.answer(ask.id, move)

    async def draws(self):
        await self.play(DRAW)

    async def passes(self):
        await self.play(PASS)

    async def vanish(self):
        self.task.cancel()
        with suppress(asyncio.CancelledError, wire.TurnedAway):
            await self.task


class Evening:
    def __init__(self, folder, choices, clocks, pace):
        chairs = [Chair()] * choices.players
        self.lobby = Lobby(code=CODE, choices=choices, chairs=chairs, clocks=clocks, pace=pace)
        self.lobby.first_seed = "2"
        self.friends, self._folder, self._port = [], folder, 0

    async def open(self):
        self.server = Server(self._folder, Listen("127.0.0.1", self._port, ssh=False), only=CODE)
        self._port = self.server.listen.port
        self.link = Link(f"http://127.0.0.1:{self._port}", CODE)
        self.server.club.doors = ENDPOINTS
        self.room = self.server.club.open_table(self.lobby)
        await self.server.start()

    async def friend(self, name, **options):
        self.friends.append(friend := Friend(self.link, hello(name, **options)))
        await friend.until(lambda client: client.room)
        return friend

    def sit(self, name, **options):
        return SitAt(self.link, hello(name, **options))

    @asynccontextmanager
    async def joined(self, store, name, watch=False, **options):
        async with playing(store, opening=self.sit(name, watch=watch), **options) as you:
            await you.sees("Chat")
            yield you


@asynccontextmanager
async def evening(folder, choices=NOPES, nope=0, pace="instant", **clocks):
    night = Evening(folder, choices, Clocks(nope=nope, **clocks), pace)
    await night.open()
    try:
        yield night
    finally:
        for friend in night.friends:
            await friend.vanish()
        await night.server.stop()
