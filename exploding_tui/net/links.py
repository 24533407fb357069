"""A table's link, as people paste or type it."""

import re
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from exploding_tui.common.errors import BadInput, quoted
from exploding_tui.common.text import without_invisibles
from exploding_tui.host.codes import tidy_code
from exploding_tui.net.guests.welcome import PASS_HEADER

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


def is_bare_address(text: str) -> bool:
    return "/t/" not in f"{_bare(text).lower()}/"


def parse_link(text: str) -> Link:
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


def _bare(text: str) -> str:
    return without_invisibles(text).strip().strip("<>\"'“”.,;()").strip()
