"""Whatever a host sends, nothing that a session passes on can crash or steer what shows it."""

import asyncio
import io
import json
from contextlib import asynccontextmanager, redirect_stdout, suppress
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exploding_tui.cli.plain.client import PlainClient
from exploding_tui.cli.plain.local_game import tell_the_ending
from exploding_tui.common.errors import BadInput
from exploding_tui.engine.replay import last_state
from exploding_tui.narration.evening import evening_in_lines
from exploding_tui.narration.room import room_news, who_is_here
from exploding_tui.net.client.dialling import Unreachable
from exploding_tui.net.client.remote import RemoteTable, Replaced
from exploding_tui.net.client.table_client import GameOver, Offline, TableClient
from exploding_tui.present.scene import SceneBuilder
from exploding_tui.protocol import wire
from exploding_tui.protocol.moments import follow
from exploding_tui.protocol.room import RoomState
from exploding_tui.protocol.table import Finished
from exploding_tui.storage.game_file import game_table, parse_game
from exploding_tui.storage.settings import Settings
from tests.net.clock import on_fake_clock
from tests.net.mutants import mutants, mutated, noise
from tests.net.party import Party, hello, small_game

GAME = small_game(deal=1, pile={"duck": 3, "future": 2, "attack": 2}, defuse=1, nope=1, favor=1)


@cache
@on_fake_clock
async def honest_messages(seed):
    with TemporaryDirectory() as folder:
        party = Party(Path(folder), GAME, ["hard"], first_seed=str(seed))
        ann, bob = await party.begin(2)
        await bob.do(wire.Say("good luck"))
        await ann.do(wire.Sit())
        rng = Random(seed)
        for guest in (ann, bob):
            guest.play_on(lambda ask: rng.choice(ask.legal))
        await asyncio.sleep(600)
        return [message for _, message in ann.wire.client.received]


class Script:
    """A host that says its lines once, and a player who never types."""

    def __init__(self, messages):
        self._messages, self._dialled = iter(messages), False

    @asynccontextmanager
    async def dial(self):
        if self._dialled:
            raise Unreachable("nothing answers")
        self._dialled = True
        yield self

    async def receive(self):
        await asyncio.sleep(0.01)
        return next(self._messages, None)

    async def send(self, message):
        pass

    async def line(self):
        await asyncio.Event().wait()


async def print_plainly(table):
    with suppress(Replaced):
        client = PlainClient(table, Script([]), Settings(), None)
        tell_the_ending(await client.play(), table.info.you)


async def build_scenes(table):
    you = table.info.you
    builder = SceneBuilder(table.info.rules, table.info.seats, you, "")
    with suppress(Replaced):
        async for moment in follow(table):
            if not isinstance(moment, Finished):
                builder.tell(moment.logs[you], moment.remarks)
                opened_late = SceneBuilder(table.info.rules, table.info.seats, you, "")
                opened_late.scene(moment.views[you], moment.logs[you])
                scene = builder.scene(moment.views[you], moment.logs[you])
                print(*scene.log[0][-5:], *(f"{r.name} {r.level} {r.action}" for r in scene.rivals))


@on_fake_clock
async def shown(messages):
    """All that the player would read."""
    client, tasks, rooms = TableClient(Script(messages).dial, hello("Ann")), [], []

    def show(news):
        match news:
            case RemoteTable():
                tasks.extend(asyncio.create_task(f(news)) for f in (print_plainly, build_scenes))
            case RoomState():
                rooms.append(news)
                print(
                    *room_news(rooms[-2:][0], news),
                    who_is_here(news),
                    *evening_in_lines(news.evening),
                )
                print(news.label, news.choices.mode, *news.links)
            case GameOver():
                assert last_state(parse_game(game_table(news.record))).over
                tell_the_ending(news.record, news.seat)
            case wire.Said() | wire.Refused() | Offline():
                print(*(getattr(news, part, "") for part in ("name", "text", "message", "why")))

    client.listeners.append(show)
    with redirect_stdout(Terminal()) as out:
        try:
            await asyncio.wait_for(client.run(), 10)
        except (BadInput, TimeoutError) as error:
            print(error)
    for task in tasks:
        if task.done():
            task.result()
    assert out.getvalue().replace("\n", "").isprintable()
    return out.getvalue()


class Terminal(io.StringIO):
    def isatty(self):
        return True  # or click would strip escape codes


def test_an_honest_game_is_shown_to_its_end():
    text = shown(honest_messages(0))
    assert all(part in text for part in ("good luck", "a seat already", "Your turn", "Seed: 0"))


@settings(max_examples=100)
@given(st.data())
def test_one_bad_or_untimely_message(data):
    messages = list(honest_messages(data.draw(st.integers(0, 2))))
    at = data.draw(st.integers(0, len(messages) - 1))
    untimely = st.sampled_from(tuple(messages))
    messages[at] = data.draw(mutants(messages[at]) | noise | untimely)
    shown(messages)


@pytest.mark.parametrize(
    ("kind", "path", "odd"),
    [
        ("room", ("choices", "mode"), "\x1b[2J"),
        ("ended", ("record", "engine"), 999),
        ("ended", ("seat",), 2),
        ("update", ("remarks",), [{"after": 0, "seat": 9, "text": "Hello."}]),
    ],
)
def test_nonsense_is_named(kind, path, odd):
    messages = list(honest_messages(0))
    at = next(
        at for at, text in enumerate(messages) if text.startswith(b'{"type":"%b"' % kind.encode())
    )
    messages[at] = mutated(messages[at], path, odd)
    assert "makes no sense" in shown(messages)


@pytest.mark.parametrize("at", [-9, -3])
def test_a_view_must_agree_with_the_events_before_it(at):
    messages = list(honest_messages(4))
    size = json.loads(messages[at])["view"]["hand_sizes"][1]
    messages[at] = mutated(messages[at], ("view", "hand_sizes", 1), size + 1)
    assert "makes no sense" in shown(messages)
