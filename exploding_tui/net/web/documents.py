"""Whole pages of HTML, and the cookie by which a browser is known."""

import re
import secrets

from aiohttp import web
from jinja2 import Environment, PackageLoader, StrictUndefined

from exploding_tui.common.errors import sentence
from exploding_tui.net.server.requests import RequestFilter
from exploding_tui.net.web.assets import Assets
from exploding_tui.protocol.wire import TurnedAway

TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_COOKIE = "exploding_guest"
_COOKIE_SECONDS = 400 * 86_400
"""The longest that browsers allow. Each visit starts it again."""
_POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self' ws: wss:; "
    "frame-ancestors 'none'; form-action 'self'; base-uri 'none'"
)


class Documents:
    def __init__(self, requests: RequestFilter) -> None:
        self.assets = Assets()
        self._requests = requests

    def root_from(self, request: web.Request) -> str:
        """It is relative, since a proxy may serve us under a path of its own."""
        return "../" * (request.path.count("/") - 1) or "./"

    def page(
        self, request: web.Request, name: str, inline_styles: bool = False, **values: object
    ) -> web.Response:
        response = self._filled(request, name, inline_styles, values)
        response.set_cookie(
            _COOKIE,
            _cookie(request) or secrets.token_urlsafe(24),
            max_age=_COOKIE_SECONDS,
            httponly=True,
            samesite="Lax",
            secure=self._requests.is_behind_tls(request),
        )
        return response

    def refusal(self, request: web.Request, refusal: TurnedAway) -> web.Response:
        response = self._filled(request, "refusal.html", False, {"message": sentence(refusal)})
        response.set_status(429 if refusal.reason == "limit" else 404)
        return response

    def is_outdated(self, request: web.Request) -> bool:
        """Whether this socket is from a page that was loaded before an upgrade."""
        return request.query.get("version", self.assets.version) != self.assets.version

    def _filled(
        self, request: web.Request, name: str, inline_styles: bool, values: dict[str, object]
    ) -> web.Response:
        root, version = self.root_from(request), self.assets.version
        text = TEMPLATES.get_template(name).render(
            values, root=root, files=f"{root}static/{version}", version=version
        )
        styles = "; style-src 'self' 'unsafe-inline'" if inline_styles else ""
        headers = {
            "Content-Security-Policy": _POLICY + styles,
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-store",
        }
        return web.Response(text=text, content_type="text/html", headers=headers)


def identity_of(request: web.Request) -> str | None:
    return f"cookie {cookie}" if (cookie := _cookie(request)) else None


def _cookie(request: web.Request) -> str | None:
    cookie = request.cookies.get(_COOKIE, "")
    return cookie if re.fullmatch(r"[\w-]{32}", cookie, re.ASCII) else None
