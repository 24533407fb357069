"""Who the HTTP server will talk to, and who it has room for."""

import asyncio
import json
import socket
from contextlib import AsyncExitStack
from functools import partial

import aiohttp
import pytest
from aiohttp.test_utils import make_mocked_request

from exploding_tui.engine.modes import Choices
from exploding_tui.match.online.listen import Listen
from exploding_tui.net.client.hosting import new_lobby
from exploding_tui.net.links import parse_address
from exploding_tui.net.server import limits
from exploding_tui.net.server.proxies import forwarded_for
from exploding_tui.net.server.requests import RequestFilter
from exploding_tui.net.server.server import Server
from exploding_tui.net.server.sockets import Connections
from tests.net.clock import on_fake_clock
from tools.harness.hosting import free_port
from tools.harness.terminal import PATIENCE

PUBLIC = "https://cards.example"
WRONG_CODE = "ant-ant-ant-ant"


class Served:
    def __init__(self, server, lobby, http):
        self.server, self.code, self.http = server, lobby.code, http
        self.address, self.told = server.listen.own_address, []
        server.club.on_notice = self.told.append

    def connect(self, code=None, **headers):
        return self.http.ws_connect(f"{self.address}/t/{code or self.code}/ws", headers=headers)

    async def join(self, name, forwarded=None, code=None, watch=False):
        """The socket, with the type of the first reply, or the reason for a goodbye."""
        websocket = await self.connect(code, **{"X-Forwarded-For": forwarded} if forwarded else {})
        await websocket.send_json(hello(name) | {"watch": watch})
        reply = await websocket.receive_json()
        websocket.reply = reply.get("reason", reply["type"])
        return websocket

    async def reply_to(self, *arguments, **options):
        async with await self.join(*arguments, **options) as websocket:
            return websocket.reply

    async def why(self, **headers):
        async with self.http.post(f"{self.address}/why", headers=headers) as response:
            assert response.status == 200
            return await response.text()


def hello(name):
    return {"type": "hello", "protocol": 1, "rules": 1, "name": name, "token": name.ljust(20, "x")}


@pytest.fixture
async def serve(store, home):
    async with AsyncExitStack() as stack:

        async def serve(public=PUBLIC, club=False):
            lobby = new_lobby(store, Choices(mode="party"))
            listen = Listen("127.0.0.1", free_port(), public, ssh=False)
            server = Server(home, listen, only=None if club else lobby.code)
            server.club.open_table(lobby)
            await server.start()
            stack.push_async_callback(server.stop)
            return Served(server, lobby, await stack.enter_async_context(aiohttp.ClientSession()))

        yield serve


@pytest.fixture
async def connect(serve):
    return (await serve()).connect


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Host": "LOCALHOST:1", "Origin": "http://localhost:1"},
        {"Host": socket.gethostname()},
        {"Host": "cards.example", "Origin": PUBLIC},
        {"Origin": PUBLIC},
    ],
)
async def test_our_own_names_are_let_in(connect, headers):
    async with connect(**headers) as websocket:
        await websocket.send_json(hello("Bo"))
        assert (await websocket.receive_json())["you"] == "Bo"


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example"},
        {"Host": "localhost.elsewhere.example"},
        {"Host": "elsewhere.example", "Origin": "http://elsewhere.example"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
async def test_a_foreign_name_or_origin_is_refused(connect, headers):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await connect(**headers)


@pytest.mark.parametrize(
    ("public", "site"),
    [
        ("https://cards.example:443", "https://cards.example"),
        ("http://cards.example:80/game", "http://cards.example"),
        ("HTTPS://Cards.Example.:8443", "https://cards.example:8443"),
        ("https://Bücher.example", "https://xn--bcher-kva.example"),
        ("https://spaß.example:443", "https://xn--spa-7ka.example"),
        ("https://[2001:DB8:0::1]:443", "https://[2001:db8::1]"),
    ],
)
async def test_a_public_url_matches_the_browsers_spelling_of_it(serve, public, site):
    served = await serve(parse_address(public, "--public-url"))
    host = {"Host": site.partition("://")[2]}
    for headers in (host, {}):
        async with served.connect(Origin=site, **headers) as websocket:
            assert not websocket.closed
        assert await served.why(Origin=site, **headers) == ""
    async with served.http.get(f"{served.address}/t/{served.code}", headers=host) as page:
        assert ("Secure" in page.headers["Set-Cookie"]) == site.startswith("https")
    assert served.told == []


async def test_another_site_can_put_no_words_before_the_host(serve):
    served = await serve()
    await served.why(Origin="https://evil.example", **{"Sec-Fetch-Site": "cross-site"})
    assert served.told == []
    assert "Host header" in await served.why(Origin="https://evil.example")
    assert "Host header" in await served.why(Host="evil.example")
    assert [("--public-url" in text, "evil" in text) for text in served.told] == [(True, False)] * 2


async def test_a_missing_upgrade_is_remembered_for_that_guest_until_it_is_mended(serve):
    served, guest = await serve(), {"X-Forwarded-For": "192.0.2.1"}
    url, headers = f"{served.address}/t/{served.code}/ws", {"Sec-WebSocket-Key": "x", **guest}
    async with served.http.get(url, headers=headers) as response:
        assert response.status == 426
    assert ("Upgrade" in await served.why(**guest), await served.why()) == (True, "")
    async with served.connect(**guest):
        assert await served.why(**guest) == ""


@pytest.mark.parametrize(
    "chain", ["{}", "{}, 127.0.0.1", "{}:5678,::ffff:127.0.0.1", "{}, 10.0.0.2, 172.17.0.1"]
)
async def test_each_guest_behind_proxies_has_their_own_wrong_codes(serve, chain):
    served, eve = await serve(), chain.format("192.0.2.1")
    replies = [await served.reply_to("Eve", f"192.0.2.{n}, {eve}", WRONG_CODE) for n in range(11)]
    assert replies == ["unknown"] * 10 + ["limit"]
    assert await served.reply_to("Bo", chain.format("192.0.2.2")) == "room"


async def test_without_a_public_url_nobody_can_claim_an_address(serve):
    served = await serve(public=None)
    replies = [await served.reply_to("Eve", f"192.0.2.{n}", WRONG_CODE) for n in range(11)]
    assert replies[-1] == "limit"


@pytest.mark.parametrize(
    ("peer", "counted_as"), [("192.168.1.9", "192.168.1.9"), ("::ffff:127.0.0.1", "192.0.2.1")]
)
def test_only_this_machine_is_believed_about_who_it_forwards_for(peer, counted_as):
    request_filter = RequestFilter(Listen(public_url=PUBLIC), lambda _: None, print)
    request = make_mocked_request("GET", "/", {"X-Forwarded-For": "192.0.2.1"}).clone(remote=peer)
    assert request_filter.address_of(request) == counted_as


@on_fake_clock
async def test_a_guest_who_poses_as_a_proxy_gets_ten_guests_worth_and_no_more():
    wrong_codes = limits.PerAddress(burst=10, rate=1)
    claims = (forwarded_for([f"192.0.2.{n}", "192.168.1.9"]) for n in range(250))
    assert sum(map(wrong_codes.spend, claims)) == 100


@pytest.mark.parametrize("limit", ["MOST_FROM_ONE_ADDRESS", "MOST_CONNECTIONS"])
async def test_a_limit_on_connections_shuts_out_only_those_without_a_seat(
    serve, monkeypatch, limit
):
    monkeypatch.setattr(limits, limit, 1)
    served = await serve()
    async with await served.join("Eve", "192.0.2.1", watch=True):
        elsewhere = await served.reply_to("Di", "192.0.2.2")
        assert elsewhere == ("limit" if limit == "MOST_CONNECTIONS" else "room")
    async with await served.join("Bo", "192.0.2.1") as bo:
        assert bo.reply == "room"
        assert await served.reply_to("Eve", "192.0.2.1", watch=True) == "limit"
        assert await served.reply_to("Cy", "192.0.2.7, 192.0.2.1") == "limit"
        assert await served.reply_to("Bo", "192.0.2.1") == "room"


async def test_the_oldest_idle_socket_makes_way_and_never_a_players(serve, monkeypatch):
    monkeypatch.setattr(limits, "MOST_IDLE_CONNECTIONS", 2)
    served = await serve()
    async with await served.join("Bo") as bo:
        port = served.server.listen.port
        idle = [await asyncio.open_connection("127.0.0.1", port) for _ in range(3)]
        assert await asyncio.wait_for(idle[0][0].read(), PATIENCE) == b""
        assert await served.reply_to("Cy") == "room"
        assert (await bo.receive()).type == aiohttp.WSMsgType.TEXT
        for _, writer in idle:
            writer.close()


@on_fake_clock
async def test_a_socket_is_closed_after_a_minute_out_of_use():
    connections, closed = Connections(), []
    _, player = (connections.accept("192.0.2.1", partial(closed.append, n)) for n in (1, 2))
    player.admit(seated=False)
    await asyncio.sleep(59)
    assert closed == []
    await asyncio.sleep(600)
    assert closed == [1]
    player.release()
    await asyncio.sleep(61)
    assert closed == [1, 2]


@on_fake_clock
async def test_one_address_sheds_only_its_own_idle_sockets():
    connections, closed = Connections(), []
    for number, address in enumerate(["192.0.2.1", *["192.0.2.2"] * 102, *["127.0.0.1"] * 200]):
        connections.accept(address, partial(closed.append, number))
    assert closed == [1, 2]


async def test_the_longest_message_is_taken_and_one_byte_more_ends_the_connection(connect):
    async with connect() as websocket:
        await websocket.send_str(json.dumps(hello("Bo")).ljust(8192))
        assert (await websocket.receive_json())["you"] == "Bo"
    async with connect() as websocket:
        await websocket.send_str(" " * 8193)
        assert (await websocket.receive()).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


@pytest.mark.parametrize(("size", "status"), [(8192, 200), (8193, 413)])
async def test_the_longest_request_is_taken(serve, size, status):
    served = await serve(club=True)
    wish = json.dumps({"name": "Bo", "token": "x" * 20, "listed": True}).ljust(size)
    async with served.http.post(f"{served.address}/tables", data=wish) as response:
        assert response.status == status
