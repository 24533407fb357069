import asyncio
import re
import sys
from typing import get_args

import pytest
from msgspec import inspect

from exploding_tui.engine.cards import CARDS
from exploding_tui.engine.events import AnyEvent
from exploding_tui.engine.moves import Verb
from exploding_tui.engine.setup import Position
from exploding_tui.engine.state import Phase
from exploding_tui.protocol import wire
from tests.manual import examples
from tools.drills.commands import Commands
from tools.harness.hosting import free_port

(CLIENT,) = (block for block in examples("python") if block.needs_arguments)
DOC = CLIENT.page.read_text(encoding="utf-8")
WORDS = set(re.findall(r'[`"](\w+)[`"]', DOC.replace(CLIENT.text, "")))
TAGGED = [*get_args(wire.Command), *get_args(wire.FromTable), *get_args(AnyEvent)]


def fields_within(kind):
    match kind:
        case inspect.StructType() if kind.cls is not Position:  # only a puzzle has one
            for field in kind.fields:
                yield field.encode_name
                yield from fields_within(field.type)
        case inspect.UnionType():
            for member in kind.types:
                yield from fields_within(member)
        case inspect.CollectionType():
            yield from fields_within(kind.item_type)


@pytest.mark.parametrize("message", TAGGED, ids=lambda message: message.__name__)
def test_each_message_and_event_has_a_row_with_its_fields(message):
    kind = inspect.type_info(message)
    row = re.search(rf"^\| `{kind.tag}` \|([^|]*)\|[^|]*\|$", DOC, re.MULTILINE)
    assert row
    fields = {field.encode_name for field in kind.fields}
    if message in get_args(AnyEvent):
        fields.remove("seat")
    if kind.tag != "room":  # it has a table of its own
        assert set(re.findall(r"`(\w+)`", row[1])) == fields


def test_every_field_at_any_depth_is_named():
    kinds = inspect.multi_type_info([wire.Hello, *TAGGED])
    assert {field for kind in kinds for field in fields_within(kind)} - WORDS == set()


def test_every_card_verb_phase_and_reason_is_named():
    assert {*CARDS, *get_args(Verb), *get_args(Phase), *get_args(wire.Reason)} - WORDS == set()


@pytest.mark.slow
async def test_the_client_plays_a_whole_game_against_the_host_command(home):
    assert "exploding" not in CLIENT.text
    listen = ("--host", "127.0.0.1", "--port", free_port())
    async with Commands() as commands:
        host = await commands.start(home, "host", "--seats", "open,open", *listen, "--plain")
        link, _ = await host.prints("http://")
        clients = [
            await asyncio.create_subprocess_exec(
                sys.executable, "-I", "-c", CLIENT.text, link, name, stdout=asyncio.subprocess.PIPE
            )
            for name in ("Ann", "Bob")
        ]
        (anns, _), (bobs, _) = await asyncio.gather(*(client.communicate() for client in clients))
        assert await host.ending() == 0
    assert [client.returncode for client in clients] == [0, 0]
    assert anns == bobs
    assert host.lines[-1] == f"{anns.decode().splitlines()[-1]}!"
    assert host.lines[-1] in ("Ann won!", "Bob won!")
