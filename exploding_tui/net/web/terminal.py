"""The page, and the WebSocket that joins its terminal to a guest's process."""

import html
import re
import secrets
from contextlib import suppress
from functools import partial
from string import Template
from typing import Literal

import msgspec
from aiohttp import web

from exploding_tui.common.errors import sentence
from exploding_tui.common.waiting import first_of
from exploding_tui.net.channel import SocketChannel
from exploding_tui.net.guests.assets import PAGE, Assets
from exploding_tui.net.guests.config import GuestConfig
from exploding_tui.net.guests.manager import GuestManager
from exploding_tui.net.guests.process import GuestProcess
from exploding_tui.net.guests.screen import GuestScreen, within_reason
from exploding_tui.net.server.requests import RequestFilter
from exploding_tui.protocol.wire import TurnedAway

_COOKIE = "exploding_guest"
_COOKIE_SECONDS = 400 * 86_400
"""The longest that browsers allow. Each visit starts it again."""
_COLOURS = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; connect-src 'self' ws: wss:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class _Size(msgspec.Struct):
    width: int
    height: int


_FromPage = tuple[Literal["stdin", "press", "fill", "ping", "resize"], str | _Size]


class Browsers:
    def __init__(self, requests: RequestFilter, guests: GuestManager) -> None:
        self._requests = requests
        self._guests = guests
        self._assets = Assets()

    def routes(self) -> list[web.AbstractRouteDef]:
        return [
            web.get("/", self._page),
            web.get("/ws", self._terminal),
            web.get("/{t:[tT]}/{code}", self._page),
            web.get("/{t:[tT]}/{code}/", self._without_the_slash),
            web.get("/t/{code}/terminal", self._terminal),
            *self._assets.routes(),
        ]

    async def _without_the_slash(self, request: web.Request) -> web.Response:
        raise web.HTTPFound(f"../{request.rel_url.raw_parts[-2]}")

    async def _page(self, request: web.Request) -> web.Response:
        finder, code = self._guests.finder, request.match_info.get("code")
        root = "./" if code is None else "../"
        files = f"{root}static/{self._assets.version}"
        try:
            if code is not None:
                known = self._guests.knows(_identity(request), code)
                code = finder.code_of(code, self._requests.address_of(request), known)
            elif not finder.club.is_public:
                raise TurnedAway("unknown", "this is a private table: ask its host for the link")
        except TurnedAway as refusal:
            status = 429 if refusal.reason == "limit" else 404
            return _filled("refusal.html", status, files=files, message=sentence(refusal))
        socket = "ws" if code is None else f"t/{code}/terminal"
        response = _filled(
            "index.html", 200, root=root, files=files, socket=socket, version=self._assets.version
        )
        response.set_cookie(
            _COOKIE,
            _cookie(request) or secrets.token_urlsafe(24),
            max_age=_COOKIE_SECONDS,
            httponly=True,
            samesite="Lax",
            secure=self._requests.is_behind_tls(request),
        )
        return response

    async def _terminal(self, request: web.Request) -> web.WebSocketResponse:
        size = (_number(request, "width", 80), _number(request, "height", 24))
        config = GuestConfig(
            via="browser",
            code=request.match_info.get("code"),
            size=within_reason(*size),
            touch=request.query.get("touch") == "1",
            colours=_COLOURS,
            time_zone=request.query.get("zone", "")[:60],
        )
        identity, address = _identity(request), self._requests.address_of(request)
        known = self._guests.knows(identity, config.code)
        async with self._requests.websocket(request, seated=known) as websocket:
            ending = {"reason": "quit", "message": "Thanks for playing."}
            try:
                if request.query.get("version", self._assets.version) != self._assets.version:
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


def _filled(name: str, status: int, **values: str) -> web.Response:
    template = Template((PAGE / name).read_text(encoding="utf-8"))
    text = template.substitute({key: html.escape(value) for key, value in values.items()})
    return web.Response(text=text, status=status, content_type="text/html", headers=_HEADERS)


def _cookie(request: web.Request) -> str | None:
    cookie = request.cookies.get(_COOKIE, "")
    return cookie if re.fullmatch(r"[\w-]{32}", cookie, re.ASCII) else None


def _identity(request: web.Request) -> str | None:
    return f"cookie {cookie}" if (cookie := _cookie(request)) else None


def _number(request: web.Request, name: str, usual: int) -> int:
    text = request.query.get(name, "")
    return int(text) if re.fullmatch(r"[0-9]{1,4}", text) else usual
