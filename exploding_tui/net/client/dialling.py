"""Opening a WebSocket to a table, and saying why that failed."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import aiohttp
import msgspec

from exploding_tui.common.errors import BadInput
from exploding_tui.net.channel import SOCKET_OPTIONS, Channel, SocketChannel
from exploding_tui.net.links import Link

_SECONDS_TO_CONNECT = 5
_LONGEST_MESSAGE = 8 << 20


class Unreachable(BadInput):
    pass


@asynccontextmanager
async def dial(link: Link) -> AsyncIterator[Channel]:
    """Raises Unreachable."""
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_SECONDS_TO_CONNECT)) as http:
        try:
            socket = await http.ws_connect(
                f"{link}/ws",
                headers=link.headers,
                max_msg_size=_LONGEST_MESSAGE,
                timeout=aiohttp.ClientWSTimeout(ws_close=0.5),
                **SOCKET_OPTIONS,
            )
        except (aiohttp.ClientError, OSError, ValueError) as error:
            raise Unreachable(why_unreachable(error, link.address)) from error
        async with socket:
            yield SocketChannel(socket)


async def fetch_vouchers(link: Link) -> list[str]:
    """Empty if they cannot be had, since dialling will then say why."""
    timeout = aiohttp.ClientTimeout(_SECONDS_TO_CONNECT)
    with suppress(aiohttp.ClientError, OSError, ValueError, msgspec.MsgspecError):
        async with (
            aiohttp.ClientSession(timeout=timeout) as http,
            http.get(f"{link}/vouchers") as got,
        ):
            return msgspec.json.decode(await start_of(got, _LONGEST_MESSAGE), type=list[str])
    return []


async def start_of(response: aiohttp.ClientResponse, most: int) -> bytes:
    """A proxy that compresses a reply does not say how long it is."""
    try:
        return await response.content.readexactly(most)
    except asyncio.IncompleteReadError as whole:
        return whole.partial


def why_unreachable(error: Exception, address: str) -> str:
    match error:
        case aiohttp.ClientConnectorCertificateError():
            return f"the certificate of {address} is not one that this machine trusts"
        case aiohttp.ClientSSLError():
            return f"{address} does not speak HTTPS: try the link with http://"
        case aiohttp.ClientConnectorDNSError():
            return f"no machine is known as {address}: check the link, and your network"
        case aiohttp.ClientResponseError(status=403):
            return (
                f"{address} does not go by that name: use the link that the host's screen shows; "
                "if this is it, the host's proxy must pass on the Host header"
            )
        case aiohttp.ClientResponseError(status=426):
            return (
                f"a proxy on the way to {address} does not let WebSockets through: "
                "ask the host to have it pass on the Upgrade header"
            )
        case aiohttp.ClientResponseError(status=502 | 503 | 504):
            return f"the server at {address} is down or has too many connections: try later"
        case aiohttp.ClientResponseError() | aiohttp.ServerDisconnectedError():
            return f"what answers at {address} is not exploding-tui: check the address and the port"
    return (
        f"nothing answers at {address}: check that the table is still open, that you are on "
        "the host's network, and that the host's firewall lets that port through"
    )
