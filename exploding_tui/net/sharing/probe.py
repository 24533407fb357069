"""Finding out whether an address leads to this very server, WebSockets included."""

import secrets
from contextlib import suppress

import aiohttp
from aiohttp import web

from exploding_tui.net.client.dialling import why_unreachable
from exploding_tui.net.server.requests import PROBE
from exploding_tui.net.sharing.tunnels import Refusal

_SECONDS_TO_ANSWER = 5


class Probe:
    def __init__(self) -> None:
        self._answers: dict[str, str] = {}
        self._came_without_upgrade: set[str] = set()

    async def answer(self, request: web.Request) -> web.StreamResponse:
        """Only a question that is being asked just now has an answer."""
        if (question := request.query_string) not in self._answers:
            raise web.HTTPNotFound
        websocket, answer = web.WebSocketResponse(timeout=1), self._answers[question]
        if not websocket.can_prepare(request).ok:
            self._came_without_upgrade.add(question)
            raise web.HTTPUpgradeRequired
        with suppress(ConnectionError):
            await websocket.prepare(request)
            await websocket.send_str(answer)
            await websocket.close()
        return websocket

    async def fault_at(self, address: str) -> str | None:
        """None if it works. Raises Refusal if it leads here, but can never carry a game."""
        question = secrets.token_hex(16)
        answer = self._answers[question] = secrets.token_hex(16)
        try:
            async with (
                aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_SECONDS_TO_ANSWER)) as http,
                http.ws_connect(f"{address}{PROBE}?{question}") as websocket,
            ):
                reply = await websocket.receive(_SECONDS_TO_ANSWER)
            return None if reply.data == answer else f"{address} leads to another server"
        except (aiohttp.ClientError, OSError, ValueError) as error:
            if question in self._came_without_upgrade:
                raise Refusal(f"the tunnel at {address} does not let WebSockets through") from error
            is_tls = isinstance(error, aiohttp.ClientSSLError)
            return why_unreachable(error, address) if is_tls else f"{address} does not lead here"
        finally:
            del self._answers[question]
            self._came_without_upgrade.discard(question)
