"""Where a server listens, which addresses it gives out, and which `join` will look up."""

import socket

import pytest
from ifaddr import IP, Adapter

from exploding_tui.cli.listen_options import listening
from exploding_tui.match.online.listen import Listen
from exploding_tui.net import addresses
from exploding_tui.net.links import is_bare_address, parse_link
from exploding_tui.net.server import server

PUBLIC = "https://cards.example"


@pytest.fixture
def in_order(monkeypatch):
    def in_order(*interfaces):
        """Each is a name, an address and, on Windows, the name that people see."""
        adapters = [
            Adapter(name, name, [IP(ip, 24, *shown or [name]), IP(("::1", 0, 0), 128, name)])
            for name, ip, *shown in interfaces
        ]
        monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
        return [
            url[len("http://") : -len(":80")] for url in addresses.addresses_for(Listen(port=80))
        ]

    return in_order


def test_the_likeliest_address_leads(in_order):
    interfaces = [
        ("wlan0", "192.168.1.20"),
        ("eth0", "10.0.0.4"),
        ("tailscale0", "100.64.0.9"),
        ("docker0", "172.17.0.1"),
        ("eth1", "169.254.3.3"),
        ("lo", "127.0.0.1"),
    ]
    assert in_order(*reversed(interfaces)) == [ip for _, ip in interfaces]
    assert addresses.addresses_for(Listen("::1", 80, PUBLIC)) == (PUBLIC, "http://[::1]:80")


@pytest.mark.parametrize(
    "real",
    [
        ("br0", "172.20.10.3"),
        ("en0", "203.0.113.5"),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "10.9.0.4", "Wi-Fi"),
        ("Hyper-V Virtual Ethernet Adapter #2", "10.9.0.4", "vEthernet (External Switch)"),
    ],
)
def test_no_container_or_vpn_comes_before_a_real_network(in_order, real):
    names = """
        docker_gwbridge br-3f2a podman0 virbr1 lxdbr0 cni0 flannel.1 tun0 wg0 ppp0 nordlynx proton0
        ztabcdef cscotun0 CloudflareWARP utun4 bridge100 vmenet0 vnic0 feth1234 ipsec0
    """.split()  # noqa: SIM905
    descriptions = [
        "Hyper-V Virtual Ethernet Adapter",
        "VirtualBox Host-Only Ethernet Adapter",
        "TAP-Windows Adapter V9",
        "Wintun Userspace Tunnel",
        "WireGuard Tunnel",
        "OpenVPN Data Channel Offload",
        "Cisco AnyConnect Secure Mobility Client",
        "Fortinet SSL Adapter",
    ]
    others = [
        *((name, "192.168.0.2") for name in names),
        *((text, "192.168.0.2", "Ethernet 2") for text in descriptions),
        ("Adapter", "192.168.0.2", "Office VPN"),
        *(("home", ip) for ip in ("172.17.0.2", "192.168.56.2", "100.70.1.2", "25.1.2.3")),
    ]
    assert [other for other in others if in_order(other, real)[0] != real[1]] == []


@pytest.mark.parametrize(
    ("runs", "host"),
    [
        ([{}], "0.0.0.0"),
        ([{"public_url": PUBLIC}], "127.0.0.1"),
        ([{"public_url": PUBLIC, "host": "0.0.0.0"}], "0.0.0.0"),
        ([{"public_url": PUBLIC, "host": "0.0.0.0"}, {}], "0.0.0.0"),
        ([{"public_url": PUBLIC}, {}], "127.0.0.1"),
        ([{"public_url": PUBLIC}, {"host": "0.0.0.0"}], "0.0.0.0"),
        ([{}, {"public_url": PUBLIC}], "127.0.0.1"),
    ],
)
async def test_a_public_url_listens_on_loopback_unless_told_otherwise(
    home, monkeypatch, runs, host
):
    """Each run after the first resumes the one before."""
    asked, listen = [], Listen()
    with socket.create_server(("127.0.0.1", 0)) as stand_in:
        monkeypatch.setattr(server, "bind", lambda host, *_: asked.append(host) or stand_in)
        for flags in runs:
            unset = dict.fromkeys(("host", "port", "ssh_port", "public_url"))
            made = server.Server(home, listening(listen, **unset | flags))
            listen = made.listen
    assert asked[-2:] == [host, host]
    assert made.club.doors.proxied == (made.club.doors.addresses[0] == PUBLIC)


@pytest.mark.parametrize(
    "typed",
    [
        "fox-lamp-rice-moon",
        "Fox Lamp Rice Moon",
        "\ufeff FOXLAMPRICEMOON.\r\n",
        "fox.lamp.rice.moon",
        "fox_lamp_rice_moon/",
        "fox/lamp/rice/moon",
        "fox–lamp–rice–moon",
        "ｆｏｘ-lamp-rice-moon",
        "fox%20lamp%20rice%20moon",
        "fox-lamp-rice-moon?from=chat",
        "http://fox-lamp-rice-moon",
        "fox-lamp-rice-moon:8765",
        "fox-lamp-rice-moon/t/fox-lamp-rice-moon",
        "t/fox-lamp-rice-moon",
        "fox-lamb-rice-moon",
        "fox-lamp-rice",
    ],
)
@pytest.mark.parametrize("flags", [(), ("--bot", "easy")])
def test_a_bare_code_is_never_looked_up(run, monkeypatch, typed, flags):
    looked_up = []

    def look_up(name, *_, **__):
        looked_up.append(name)
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    assert run("join", *typed.split(" "), *flags).refused("not a whole link")
    assert looked_up == []


@pytest.mark.parametrize(
    "address", ["cards", "game-box", "oak-farm-shop.com", "https://oak-farm-shop.club", "[::1]:80"]
)
def test_a_machine_may_be_named_with_the_same_words(address):
    assert is_bare_address(address)
    assert parse_link(f"{address}/t/fox-lamp-rice-moon").address.endswith(address)
