"""This machine's names and addresses, read from its interfaces. Nobody is contacted."""

import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple

import ifaddr
from yarl import URL

from exploding_tui.match.online.listen import Listen

# Linux and macOS give short names. Windows gives the driver's description, and a name for people.
_VIRTUAL = re.compile(
    r"(?i)^(br-|veth|virbr|lxc|lxd|incus|cni|cali|cilium|flannel|kube|weave|mpqemu|bridge\d{3}"
    r"|vmenet|vnic)|docker|podman|waydroid|vmnet|vmware|vbox|virtual|hyper-v|wsl|loopback"
)
_TUNNEL = re.compile(
    r"(?i)^(u?tun|tap|wg|zt|feth|ppp|ipsec|gpd|ham\d|wt\d|cscotun|nebula)|vpn|tunnel|wintun"
    r"|wireguard|tailscale|zerotier|hamachi|nordlynx|mullvad|proton|warp|anyconnect|pangp|forti"
    r"|juniper|zscaler|twingate|netbird"
)
_VIRTUAL_RANGES = (
    "172.17.0.0/16",  # Docker
    "10.88.0.0/16",  # Podman
    "192.168.56.0/24",  # VirtualBox
    "192.168.122.0/24",  # libvirt
    "10.211.55.0/24",  # Parallels
    "10.37.129.0/24",
)
_TUNNEL_RANGES = (
    "100.64.0.0/10",  # Tailscale, and others like it
    "25.0.0.0/8",  # Hamachi
    "26.0.0.0/8",  # Radmin
    "198.18.0.0/15",
)
_PRIVATE_RANGES = ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "fc00::/7")


class Site(NamedTuple):
    """What a browser means by a Host or an Origin."""

    name: str
    """In small letters, and in ASCII."""
    port: int | None
    """None is the scheme's own."""


def site_of(url: str) -> Site | None:
    try:
        parts = URL(url)
        name, port = parts.raw_host, None if parts.is_default_port() else parts.port
    except ValueError:
        return None
    return Site(name.lower().rstrip("."), port) if name else None


def addresses_for(listen: Listen) -> tuple[str, ...]:
    """Where a guest may reach the server, the likeliest first."""
    hosts = [listen.host] if not listen.everywhere else _own_addresses()
    direct = [listen.address_at(host) for host in hosts]
    return (listen.public_url, *direct) if listen.public_url else tuple(direct)


def is_ours(host_header: str, listen: Listen) -> bool:
    """Another site can point a name of its own at this machine, but not a bare address."""
    if not (site := site_of(f"http://{host_header}")):
        return False
    machine = socket.gethostname()
    short = machine.partition(".")[0]
    names = ("localhost", machine, short, f"{short}.local", listen.host)
    ours = map(site_of, (listen.public_url or "", *(f"http://{name}" for name in names)))
    return bool(_parsed(site.name)) or any(each and each.name == site.name for each in ours)


def is_loopback(address: str) -> bool:
    parsed = _parsed(address)
    return parsed is not None and parsed.is_loopback


def is_private(address: str) -> bool:
    return _is_within(address, _PRIVATE_RANGES)


def tidy_address(text: str) -> str | None:
    """One spelling of an IP address. Some proxies add the port."""
    parsed = _parsed(re.sub(r"^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$", r"\1\2", text.strip()))
    return None if parsed is None else str(parsed)


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _is_within(address: str, ranges: tuple[str, ...]) -> bool:
    parsed = _parsed(address)
    return parsed is not None and any(parsed in ip_network(each) for each in ranges)


def _own_addresses() -> list[str]:
    found = [
        (_unlikelihood((adapter.nice_name, ip.nice_name), ip.ip), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # IPv4: nobody can say the other kind across a room
    ]
    return list(dict.fromkeys([*(address for _, address in sorted(found)), "127.0.0.1"]))


def _unlikelihood(names: tuple[str, ...], text: str) -> tuple[bool, ...]:
    """A name counts for more than a range, since a real network may use any range."""
    address = ip_address(text)
    is_tunnel = any(map(_TUNNEL.search, names))
    # Hyper-V moves the machine's real address to its external switch.
    is_online = any(re.match(r"(?i)vEthernet \(.*extern", name) for name in names)
    is_virtual = any(map(_VIRTUAL.search, names)) and not (is_tunnel or is_online)
    return (
        address.is_loopback,
        address.is_link_local,
        is_virtual,
        is_tunnel,
        _is_within(text, _VIRTUAL_RANGES),
        _is_within(text, _TUNNEL_RANGES),
        not text.startswith("192.168."),
        not address.is_private,
        text.endswith(".1"),  # the gateway of a network that this machine made itself
    )
