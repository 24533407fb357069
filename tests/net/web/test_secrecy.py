"""Games that differ only in what a seat cannot know are sent to its page as the same HTML."""

import json
from asyncio import create_task, sleep
from collections import defaultdict
from contextlib import asynccontextmanager

from exploding_tui.net.web.table.belongings import Remembered
from exploding_tui.net.web.table.parts import Renderer
from exploding_tui.net.web.table.visit import Caller, Visit
from exploding_tui.net.web.table.window import Window
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import Clocks
from tests.net.clock import on_fake_clock
from tests.net.party import CODE, Party, hello, moment
from tests.net.test_secrecy import GAME, SCRIPT, _dealt
from tests.net.wires import Wire
from tools.harness.games import seen_by


class KnownAs:
    """In place of a guest's folder, which takes a thread."""

    def __init__(self, name):
        self.name = name

    async def recall(self, *_):
        return Remembered(hello=hello(self.name))

    def note_table(self, *_):
        pass


class Page:
    def __init__(self, party, name="", is_television=False):
        @asynccontextmanager
        async def dial():
            yield party.connect().client

        self.line = Wire()
        visit = Visit(
            Caller("cookie" if is_television else None, is_television=is_television),
            CODE,
            dial,
            KnownAs(name),
            None,
        )
        self.running = create_task(
            Window(visit, self.line.server, Renderer("../", "1", False)).run()
        )

    @property
    def received(self):
        return [(at, json.loads(text)) for at, text in self.line.client.received]

    @property
    def html(self):
        return str(self.received)

    async def send_at_once(self, *message):
        await self.line.client.send(json.dumps(message).encode())

    async def send(self, *message):
        await self.send_at_once(*message)
        await moment()


@on_fake_clock
async def traffic(folder, seed):
    party = Party(folder, GAME, first_seed=seed, clocks=Clocks(nope=4))
    players = await party.seat(2)
    pages = {3: Page(party, "Cat")}
    await moment()
    pages[None] = Page(party, is_television=True)
    await moment()
    await players[0].do(wire.Start())
    for seat, move in SCRIPT:
        player = players[seat - 1]
        if not player.ask or move not in map(str, player.ask.legal):
            break
        await player.play(move)
        for panel in ("log", "cards", "people"):
            await pages[3].send("open", panel)
        while player.view.phase == "nope":
            await sleep(1)
    record = party.saved_game()
    return {v: ((seen_by(record, v), _dealt(seed, v)), page.html) for v, page in pages.items()}


def test_a_page_is_sent_the_same_whatever_the_others_hold(tmp_path, monkeypatch):
    for module in ("client.timed", "web.table.game"):
        monkeypatch.setattr(f"exploding_tui.net.{module}.monotonic", lambda: 0)
    alike = defaultdict(list)
    for seed in map(str, range(16)):
        hands = tuple(_dealt(seed, seat) for seat in (1, 2))
        for viewer, (known, sent) in traffic(tmp_path / seed, seed).items():
            assert "turn 1" in sent
            alike[viewer, known].append((hands, sent))
    compared = set()
    for (viewer, _), games in alike.items():
        assert all(sent == games[0][1] for _, sent in games)
        if len({hands for hands, _ in games}) > 1:
            compared.add(viewer)
    assert compared == {None, 3}
