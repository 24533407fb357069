"""A table's link, as people paste or type it."""

import re
import unicodedata
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from exploding_tui.common.errors import BadInput, quoted
from exploding_tui.common.text import without_invisibles
from exploding_tui.match.online.codes import is_code, resembles_a_code, tidy_code
from exploding_tui.net.addresses import is_loopback
from exploding_tui.net.guests.config import PASS_HEADER
from exploding_tui.protocol.room import RoomState

EXAMPLE = "http://192.168.1.20:8765/t/fox-lamp-rice-moon"


class Link(NamedTuple):
    address: str
    code: str
    guest_pass: str = ""
    """Set in the process that a server runs for a guest."""

    @property
    def headers(self) -> dict[str, str]:
        return {PASS_HEADER: self.guest_pass} if self.guest_pass else {}

    def __str__(self) -> str:
        return f"{self.address}/t/{self.code}"


def ssh_line(room: RoomState, link: str) -> str | None:
    """None where it would not work: at a proxy, or at an address that leads to the guest's own."""
    endpoints, host = room.doors, urlsplit(link).hostname or ""
    if endpoints.ssh_port is None or (endpoints.proxied and link == room.links[0]):
        return None
    only_local = all(is_loopback(urlsplit(each).hostname or "") for each in room.links)
    if is_loopback(host) and not only_local:
        return None
    alias = f" -o HostKeyAlias={endpoints.ssh_alias}" if endpoints.ssh_alias else ""
    return f"ssh -p {endpoints.ssh_port}{alias} {room.code}@{host}"


def voucher(key: str, address: str) -> str:
    """Only a table that has a token's key can make this, and only for its own address."""
    return sha256(f"{key} at {address}".encode()).hexdigest()


def is_bare_address(text: str) -> bool:
    """A code alone is not one: looking it up as a name would give the secret away."""
    return "/t/" not in f"/{_bare(text).lower()}/" and not _starts_with_a_code(text)


def parse_link(text: str) -> Link:
    if _starts_with_a_code(text):
        raise BadInput(
            f"a table's code is not a whole link: ask the host for the link, such as {EXAMPLE}"
        )
    address, *code = re.split(r"(?i)/t/", _bare(text), maxsplit=1)
    if not (code and (tidy := tidy_code(unquote(re.split("[?#]", code[0])[0])))):
        raise BadInput(f"{quoted(text)} is not a whole link: it looks like {EXAMPLE}")
    return Link(parse_address(address, "a link"), tidy)


def parse_address(text: str, what: str) -> str:
    """The scheme, host, port and any path that lead to a server."""
    bare = _bare(text)
    try:
        parts = urlsplit(bare if "://" in bare else f"http://{bare}")
        whole = parts.hostname and parts.port != 0 and parts.hostname.encode("idna")
    except ValueError:
        whole = None
    if not whole or parts.scheme not in ("http", "https") or not re.fullmatch(r"[^\s@]+", bare):
        raise BadInput(
            f"{what} needs an address such as http://192.168.1.20:8765, not {quoted(text)}"
        )
    if not bare.isprintable():
        raise BadInput(f"{what} cannot hold a control character: {quoted(text)}")
    return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}"


def _starts_with_a_code(text: str) -> bool:
    """Where the machine's name should be. A scheme or a port vouches for oak-farm-shop.club."""
    plain = unquote(unicodedata.normalize("NFKC", _bare(text)))
    has_scheme, (start, *path) = "://" in plain, re.split("[/?#]", plain.split("://", 1)[-1])
    name = re.sub(r":\d+$", "", start)
    if has_scheme or name != start:
        return "." not in name.strip(".") and is_code(tidy_code(name))
    if "." in name:
        return is_code(tidy_code(name))
    return resembles_a_code(name) or is_code(tidy_code("/".join([name, *path[:3]])))


def _bare(text: str) -> str:
    return without_invisibles(text).strip().strip("<>\"'“”.,;()").strip()
