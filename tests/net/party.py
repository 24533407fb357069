"""A server and its guests in memory, with the real ends of a connection, on the fake clock."""

import asyncio
import shutil
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import count

import msgspec

from exploding_tui.common.errors import BadInput
from exploding_tui.engine import new_game, parse_move
from exploding_tui.engine.modes import Choices, resolve
from exploding_tui.engine.moves import DRAW, PASS
from exploding_tui.match.online.club import Club
from exploding_tui.match.online.lobby import Lobby
from exploding_tui.net.client.dialling import Unreachable
from exploding_tui.net.client.remote import RemoteTable, Replaced
from exploding_tui.net.client.table_client import GameOver, TableClient
from exploding_tui.net.server.connection import ServerConnection
from exploding_tui.net.server.table_finder import TableFinder
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import Chair, Endpoints
from exploding_tui.protocol.table import Stale, Update
from exploding_tui.storage.tables import TableFolder
from tests.net.wires import Wire

CODE = "fox-lamp-rice-moon"
ENDPOINTS = Endpoints(("http://127.0.0.1:8765",))
NAMES = ("Ann", "Bob", "Cat", "Dan")


def small_game(players=3, deal=0, pile=None, **hand):
    """Everyone holds `hand`, and no Defuse."""
    return Choices(
        mode="roulette",
        players=players,
        deal=deal,
        after_defuse="insert",
        hand=hand,
        pile={"blank": 0, "duck": 12} | (pile or {}),
    )


def seed_where(choices, wanted):
    return next(str(n) for n in range(9999) if wanted(new_game(resolve(choices), str(n))))


def safe_start(choices):
    return seed_where(choices, lambda state: "explosive" not in state.pile[:6])


async def moment():
    """Long enough for a message and all that it sets off to arrive."""
    await asyncio.sleep(0.1)


def meekly(ask):
    return next((move for move in (DRAW, PASS) if move in ask.legal), ask.legal[0])


class Party:
    def __init__(self, folder, choices=None, bots=(), only=True, **options):
        """With `only`, it is served as `host` does, and otherwise as a club."""
        choices = choices or Choices(mode="party", players=3)
        chairs = [Chair()] * (choices.players - len(bots)) + [Chair(bot=bot) for bot in bots]
        if "first_seed" not in options:
            options["first_seed"] = safe_start(choices)
        self.new_wire = Wire
        self.wires, self.served = [], []
        self._only = CODE if only else None
        self._root, self._lives = folder, count()
        self.folder = folder / str(next(self._lives))
        self.restart()
        self.club.open_table(Lobby(code=CODE, choices=choices, chairs=chairs, **options))

    def restart(self):
        self.club = Club(self.folder, ENDPOINTS, self._only)
        self._finder = TableFinder(self.club)

    def kill(self):
        """The next server gets the files as they are now, whatever this one writes as it dies."""
        self.folder = shutil.copytree(self.folder, self._root / str(next(self._lives)))
        for line in self.wires:
            line.cut()
        self.quit()

    def quit(self):
        self.club.close()
        self._finder = None

    def saved_game(self, number=1):
        return TableFolder(self.folder / CODE).open_game(number).record

    def connect(self, code=CODE, address="here"):
        if self._finder is None:
            raise Unreachable("nothing answers")
        line = self.new_wire()
        connection = ServerConnection(self._finder, code, address, line.server)

        async def serve():
            try:
                await connection.run()
            finally:
                line.server.hang_up()

        self.wires.append(line)
        self.served.append(asyncio.create_task(serve()))
        return line

    def check_connections(self):
        for task in self.served:
            if task.done():
                task.result()

    async def join(self, name, **options):
        guest = Guest(self, name, **options)
        await moment()
        return guest

    async def seat(self, people=3):
        return [await self.join(name) for name in NAMES[:people]]

    async def begin(self, people=3):
        guests = await self.seat(people)
        await guests[0].do(wire.Start())
        return guests

    async def raw(self, *messages, **where):
        """A connection that sends just what it is told to."""
        line = self.connect(**where)
        for message in messages:
            await line.client.send(message if isinstance(message, bytes) else encode(message))
        await moment()
        return line


encode = msgspec.json.encode


def heard(line, kind=object):
    messages = (msgspec.json.decode(m, type=wire.FromTable) for _, m in line.client.received)
    return [message for message in messages if isinstance(message, kind)]


def hello(name, token=None, **fields):
    return wire.Hello(name=name, token=(token or name).ljust(16, "."), **fields)


class Guest:
    def __init__(self, party, name, code=CODE, address="here", **fields):
        self.news, self.log, self.update = [], (), None
        self.wire = self.error = self.policy = None
        self.reachable = True
        self.client = TableClient(partial(self._dial, party, code, address), hello(name, **fields))
        self.client.listeners.append(self._hear)
        self._tasks = []
        self.running = asyncio.create_task(self._run())

    @property
    def room(self):
        return self.client.room

    @property
    def ask(self):
        return self.update and self.update.ask

    @property
    def view(self):
        return self.update.view

    @property
    def results(self):
        return self.told(GameOver)

    @property
    def refusal(self):
        return self.told(wire.Refused)[-1].message

    def told(self, kind):
        return [news for news in self.news if isinstance(news, kind)]

    async def do(self, command):
        assert self.client.send(command)
        await moment()

    async def answer(self, move):
        await self.client.table.answer(self.ask.id, parse_move(move))

    async def play(self, move):
        await self.answer(move)
        await moment()

    async def leave(self):
        await self.client.leave()
        await moment()

    async def drop(self):
        """Until `come_back`."""
        self.reachable = False
        self.wire.cut()
        await moment()

    async def come_back(self):
        self.reachable = True
        while self.client.offline and not self.running.done():
            await moment()
        await moment()

    def kill(self):
        for task in (self.running, *self._tasks):
            task.cancel()

    def play_on(self, policy=meekly):
        self.policy = policy
        self._consider()

    async def think(self):
        pass

    def _consider(self):
        async def answer(table, ask):
            await self.think()
            with suppress(Stale):
                await table.answer(ask.id, self.policy(ask))

        if self.ask and self.policy and self.client.table:
            self._tasks.append(asyncio.create_task(answer(self.client.table, self.ask)))

    @asynccontextmanager
    async def _dial(self, party, code, address):
        if not self.reachable:
            raise Unreachable("nothing answers")
        line = self.wire = party.connect(code, address)
        try:
            yield line.client
        finally:
            line.client.hang_up()

    async def _run(self):
        try:
            await self.client.run()
        except BadInput as error:
            self.error = error

    def _hear(self, news):
        self.news.append(news)
        if isinstance(news, RemoteTable):
            self._tasks.append(asyncio.create_task(self._follow(news)))

    async def _follow(self, table):
        log = ()
        with suppress(Replaced):
            async for update in table.updates():
                if isinstance(update, Update):
                    log += update.events
                    self.update, self.log = update, log
                    self._consider()


async def play_out(*guests):
    """Until each has heard of one more ending."""
    before = [len(guest.results) for guest in guests]
    for guest in guests:
        guest.play_on()
    async with asyncio.timeout(3600):
        while any(len(g.results) == known for g, known in zip(guests, before, strict=True)):
            await asyncio.sleep(1)
    for guest in guests:
        guest.policy = None
    await moment()
