"""Who is behind a proxy, and what to say when a proxy is set up wrongly."""

from typing import NamedTuple

from exploding_tui.net.addresses import is_loopback, is_private, tidy_address
from exploding_tui.net.server.limits import VIA


class Fault(NamedTuple):
    """Neither text quotes the request, since anyone can write one."""

    for_the_guest: str
    for_the_host: str


WRONG_NAME = Fault(
    "This server does not go by that name: ask the host to check --public-url, "
    "and that their proxy passes on the Host header.",
    "A guest was refused for using an unknown name. If you have a proxy, give its address "
    "as --public-url, and have it pass on the Host header.",
)
WRONG_ORIGIN = Fault(
    "A proxy is hiding this page's address from the game: ask the host to set --public-url to it, "
    "or to have their proxy pass on the Host header.",
    "A guest cannot connect, because a proxy rewrites the Host header. Have it pass that on, "
    "or give the address that guests use as --public-url.",
)
NO_UPGRADE = Fault(
    "A proxy on the way to the game does not let WebSockets through: "
    "ask the host to have it pass on the Upgrade header.",
    "A guest cannot connect, because a proxy does not let WebSockets through. "
    "Have it pass on the Upgrade and Connection headers.",
)


def forwarded_for(headers: list[str]) -> str | None:
    """The guest's address, from the X-Forwarded-For that a proxy on this machine sent.

    Each proxy adds whoever called it at the end, and the guest can write anything before that. So
    it is read backwards, past this machine's proxies. A private address may be one more proxy or
    the guest, so what it claims is counted both alone and against it.
    """
    claims = [tidy_address(each) for each in ",".join(headers).split(",")]
    while claims and is_loopback(claims[-1] or ""):
        claims.pop()
    nearest = claims.pop() if claims else None
    if nearest is None or not is_private(nearest):
        return nearest
    guest = None
    while claims and (claim := claims.pop()):
        guest = claim
        if not (is_private(claim) or is_loopback(claim)):
            break
    return f"{guest}{VIA}{nearest}" if guest else nearest
