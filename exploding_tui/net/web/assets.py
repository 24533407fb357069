"""The pages' scripts, styles and pictures.

Their address holds a digest of them all, so a browser keeps them for good and yet never runs an
old one after an upgrade.
"""

from hashlib import sha256
from pathlib import Path

from aiohttp import web

from exploding_tui import art
from exploding_tui.net.web.pictures import art_files

STATIC = Path(__file__).with_name("static")
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class Assets:
    def __init__(self, folder: Path = STATIC) -> None:
        paths = sorted(path for path in folder.rglob("*") if path.suffix in _TYPES)
        self._files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        self._art = art_files()
        self.version = sha256(b"\0".join([*self._files.values(), *_art_sources()])).hexdigest()[:12]

    def routes(self) -> list[web.AbstractRouteDef]:
        return [
            web.get(f"/static/{self.version}/{{name:.+}}", self._file),
            web.get("/favicon.ico", self._icon),
        ]

    async def _file(self, request: web.Request) -> web.Response:
        return self._response(request.match_info["name"], "max-age=31536000, immutable")

    async def _icon(self, _: web.Request) -> web.Response:
        """A browser asks for this one by itself."""
        return self._response("icon.svg", "max-age=86400")

    def _response(self, name: str, caching: str) -> web.Response:
        if name not in self._files and name in self._art:
            self._files[name] = self._art[name]().encode()
        if name not in self._files:
            raise web.HTTPNotFound
        response = web.Response(
            body=self._files[name],
            content_type=_TYPES[Path(name).suffix],
            charset="utf-8",
            headers={"Cache-Control": caching, "Vary": "Accept-Encoding"},
        )
        response.enable_compression()
        return response


def _art_sources() -> list[bytes]:
    """A picture is drawn when it is first asked for, so the digest is of what it is drawn from."""
    drawings = (p for p in Path(art.__file__).parent.rglob("*") if p.suffix in (".py", ".toml"))
    return [path.read_bytes() for path in (*sorted(drawings), STATIC.with_name("pictures.py"))]
