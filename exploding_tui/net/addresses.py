"""This machine's names and addresses, read from its interfaces. Nobody is contacted."""

import re
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

from exploding_tui.host.listen import Listen

_VIRTUAL = re.compile(r"(?i)docker|^br-|^veth|^virbr|^lxc|^lxd|^cni|vmnet|vbox|virtual|vethernet")
_TUNNEL = re.compile(r"(?i)^u?tun|^tap|^wg|tailscale|^zt")


def addresses_for(listen: Listen) -> tuple[str, ...]:
    """Where a guest may reach the server, the likeliest first."""
    hosts = [listen.host] if not listen.everywhere else _own_addresses()
    direct = [listen.address_at(host) for host in hosts]
    return (listen.public_url, *direct) if listen.public_url else tuple(direct)


def is_ours(host_header: str, listen: Listen) -> bool:
    """Another site can point a name of its own at this machine, but not a bare address."""
    try:
        name = (urlsplit(f"//{host_header}").hostname or "").rstrip(".")
    except ValueError:
        return False
    machine = socket.gethostname().lower()
    short = machine.partition(".")[0]
    public = urlsplit(listen.public_url or "").hostname
    names = ("localhost", machine, short, f"{short}.local", listen.host.lower(), public)
    return name in names or _is_an_address(name)


def is_loopback(address: str) -> bool:
    return _is_an_address(address) and ip_address(address).is_loopback


def _is_an_address(text: str) -> bool:
    try:
        ip_address(text)
    except ValueError:
        return False
    return True


def _own_addresses() -> list[str]:
    found = [
        (_unlikelihood(adapter.nice_name, ip.ip), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # IPv4: nobody can say the other kind across a room
    ]
    return list(dict.fromkeys([*(address for _, address in sorted(found)), "127.0.0.1"]))


def _unlikelihood(interface: str, text: str) -> tuple[bool, ...]:
    address = ip_address(text)
    return (
        address.is_loopback,
        address.is_link_local,
        bool(_VIRTUAL.search(interface)),
        bool(_TUNNEL.search(interface)),
        not text.startswith("192.168."),
        not address.is_private,
    )
