"""Keeping a link through a tunnel that is slow to work. Whole tunnels are in tests/outside."""

import asyncio

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from exploding_tui.common.errors import BadInput
from exploding_tui.match.online.listen import Listen
from exploding_tui.net.client.dialling import start_of
from exploding_tui.net.sharing import sharing
from exploding_tui.net.sharing.services import Service
from tests.net.clock import now, on_fake_clock


def shared(monkeypatch, tmp_path, lives, works_from):
    """Each tunnel prints one address, and lasts for its number of seconds."""
    tunnels = enumerate(lives)

    async def lines_of(*_):
        number, seconds = next(tunnels)
        yield f"https://tunnel{number}.test"
        await asyncio.sleep(seconds)

    async def fault_at(address):
        return None if now() >= works_from[address] else "no such name"

    monkeypatch.setattr(sharing, "lines_of", lines_of)
    it = sharing.Sharing(Service("a test", "(https.*)"), Listen(port=1), tmp_path, lambda: None)
    it.probe.fault_at = fault_at
    return it


@on_fake_clock
async def test_a_first_link_gets_30_seconds(monkeypatch, tmp_path):
    with pytest.raises(BadInput, match="no such name"):
        await shared(monkeypatch, tmp_path, [999], {"https://tunnel0.test": 99}).run()
    assert now() == 30


@on_fake_clock
async def test_a_later_link_is_tried_for_as_long_as_it_takes(monkeypatch, tmp_path):
    works_from = {"https://tunnel0.test": 0, "https://tunnel1.test": 200}
    it = shared(monkeypatch, tmp_path, [10, 999], works_from)
    running = asyncio.create_task(it.run())
    await asyncio.sleep(240)
    assert (it.address, running.done()) == ("https://tunnel1.test", False)


async def test_a_reply_that_does_not_say_its_length_is_read_up_to_a_limit():
    async def chunked(_):
        response = web.Response(text="0123456789")
        response.enable_chunked_encoding()
        return response

    (app := web.Application()).router.add_get("/", chunked)
    async with TestServer(app) as server, aiohttp.ClientSession() as http:
        for most, wanted in ((99, b"0123456789"), (4, b"0123")):
            async with http.get(server.make_url("/")) as response:
                assert await start_of(response, most) == wanted
