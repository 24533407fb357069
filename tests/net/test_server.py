"""Who the HTTP server will talk to, and which addresses it gives out."""

import socket
from types import SimpleNamespace

import aiohttp
import pytest

from exploding_tui.engine.modes import Choices
from exploding_tui.host.listen import Listen
from exploding_tui.net import addresses, limits
from exploding_tui.net.hosting import new_lobby
from exploding_tui.net.server import Server
from tests.hosting import free_port

PUBLIC = "https://cards.example"


@pytest.fixture
async def connect(store, home):
    lobby = new_lobby(store, Choices(mode="party"))
    listen = Listen("127.0.0.1", free_port(), PUBLIC, ssh=False)
    server, address = Server(home, listen, only=lobby.code), listen.own_address
    server.club.open_table(lobby)
    await server.start()
    async with aiohttp.ClientSession() as http:
        yield lambda **headers: http.ws_connect(f"{address}/t/{lobby.code}/ws", headers=headers)
    await server.stop()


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
        await websocket.send_json(
            {"type": "hello", "protocol": 1, "rules": 1, "name": "Bo", "token": "x" * 20}
        )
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


async def test_one_address_cannot_take_every_connection(connect, monkeypatch):
    monkeypatch.setattr(limits, "MOST_FROM_ONE_ADDRESS", 1)
    async with connect(**{"X-Forwarded-For": "192.0.2.1"}):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
            await connect(**{"X-Forwarded-For": "192.0.2.7, 192.0.2.1"})
        async with connect(**{"X-Forwarded-For": "192.0.2.2"}) as other:
            assert not other.closed


async def test_a_message_that_is_too_long_ends_the_connection(connect):
    async with connect() as websocket:
        await websocket.send_str(" " * (limits.LONGEST_MESSAGE + 1))
        assert (await websocket.receive()).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


def test_the_likeliest_address_leads(monkeypatch):
    interfaces = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "tailscale0": "100.64.0.9",
        "eth1": "169.254.3.3",
        "eth0": "10.0.0.4",
        "wlan0": "192.168.1.20",
    }
    adapters = [
        SimpleNamespace(
            nice_name=name, ips=[SimpleNamespace(ip=ip), SimpleNamespace(ip=("::1", 0, 0))]
        )
        for name, ip in interfaces.items()
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    order = ("wlan0", "eth0", "tailscale0", "docker0", "eth1", "lo")
    assert addresses.addresses_for(Listen(port=80)) == tuple(
        f"http://{interfaces[n]}:80" for n in order
    )
    assert addresses.addresses_for(Listen("::1", 80, PUBLIC)) == (
        PUBLIC,
        "http://[::1]:80",
    )
