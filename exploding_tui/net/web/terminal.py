"""A club's front door: a terminal in a page, and the WebSocket to its guest's process."""

import re
from contextlib import suppress
from functools import partial
from typing import Literal

import msgspec
from aiohttp import web

from exploding_tui.common.errors import sentence
from exploding_tui.common.waiting import first_of
from exploding_tui.net.channel import SocketChannel
from exploding_tui.net.guests.config import GuestConfig
from exploding_tui.net.guests.manager import GuestManager
from exploding_tui.net.guests.process import GuestProcess
from exploding_tui.net.guests.screen import GuestScreen, within_reason
from exploding_tui.net.server.requests import RequestFilter
from exploding_tui.net.web.documents import Documents, identity_of
from exploding_tui.protocol.wire import TurnedAway

_COLOURS = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}


class _Size(msgspec.Struct):
    width: int
    height: int


_FromPage = tuple[Literal["stdin", "press", "fill", "ping", "resize"], str | _Size]


class FrontDoor:
    def __init__(self, requests: RequestFilter, guests: GuestManager, documents: Documents) -> None:
        self._requests, self._guests, self._documents = requests, guests, documents

    def routes(self) -> list[web.AbstractRouteDef]:
        if self._guests.finder.club.is_public:
            return [web.get("/", self._page), web.get("/ws", self._terminal)]
        return [web.get("/", self._private)]

    async def _private(self, request: web.Request) -> web.Response:
        refusal = TurnedAway("unknown", "this is a private table: ask its host for the link")
        return self._documents.refusal(request, refusal)

    async def _page(self, request: web.Request) -> web.Response:
        return self._documents.page(request, "terminal.html", inline_styles=True)

    async def _terminal(self, request: web.Request) -> web.WebSocketResponse:
        size = (_number(request, "width", 80), _number(request, "height", 24))
        config = GuestConfig(
            via="browser",
            code=None,
            size=within_reason(*size),
            touch=request.query.get("touch") == "1",
            colours=_COLOURS,
            time_zone=request.query.get("zone", "")[:60],
        )
        identity, address = identity_of(request), self._requests.address_of(request)
        async with self._requests.websocket(request) as websocket:
            ending = {"reason": "quit", "message": "Thanks for playing."}
            try:
                if self._documents.is_outdated(request):
                    await websocket.send_json(["outdated", ""])
                    return websocket
                relay = partial(_relay, websocket)
                if last_words := await self._guests.host(identity, address, config, relay):
                    ending = {"reason": "over", "message": last_words}
            except TurnedAway as refusal:
                ending = {"reason": refusal.reason, "message": sentence(refusal)}
            with suppress(ConnectionError):
                await websocket.send_json(["ended", ending])
        return websocket


async def _relay(websocket: web.WebSocketResponse, process: GuestProcess) -> None:
    with suppress(ConnectionError):
        await first_of(_to_the_page(websocket, process), _from_the_page(websocket, process))


async def _to_the_page(websocket: web.WebSocketResponse, process: GuestProcess) -> None:
    async for output in process.output():
        if isinstance(output, bytes):
            await websocket.send_bytes(output)
        elif output["type"] == "farewell":
            raise TurnedAway("ended", str(output["message"]))
        else:
            await websocket.send_json([output.pop("type"), output])


async def _from_the_page(websocket: web.WebSocketResponse, process: GuestProcess) -> None:
    screen, channel = GuestScreen(process), SocketChannel(websocket, process.set_away)
    while (text := await channel.receive()) is not None:
        try:
            message = msgspec.json.decode(text, type=_FromPage)
        except (msgspec.MsgspecError, UnicodeError):
            message = ("ping", "")  # textual-serve's page also sends its focus
        match message:
            case "stdin", str(typed):
                screen.type(typed.encode())
            case "press", str(key):
                screen.tell({"type": "press", "key": key[:40]})
            case "fill", str(content):
                screen.tell({"type": "fill", "text": content})
            case "resize", _Size(width, height):
                screen.resize(width, height)
            case "ping", str(mark):
                screen.type(b"")
                await websocket.send_json(["pong", mark])


def _number(request: web.Request, name: str, usual: int) -> int:
    text = request.query.get(name, "")
    return int(text) if re.fullmatch(r"[0-9]{1,4}", text) else usual
