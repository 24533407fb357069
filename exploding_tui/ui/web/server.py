"""The web server. Each visitor gets a process of their own."""

import os
import shlex
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from aiohttp import web
from textual_serve.server import Server

from exploding_tui.common.errors import BadInput, quoted, reason


class _GameServer(Server):
    def run(self) -> None:
        """In place of `serve`, which announces itself before it knows that the port is free."""
        address = f"[{self.host}]" if ":" in self.host else self.host
        ready = f"Serving on http://{address}:{self.port}. Press Ctrl+C to stop."
        web.run_app(
            self._make_app(),
            host=self.host,
            port=self.port,
            shutdown_timeout=1,
            print=lambda _: click.echo(ready),
        )

    async def on_startup(self, app: web.Application) -> None:
        """No banner."""

    async def handle_index(self, request: web.Request) -> web.StreamResponse:
        # The page must point back at the address that the visitor used, not at 0.0.0.0.
        self.public_url = f"{request.scheme}://{request.host}"
        return await super().handle_index(request)

    async def handle_websocket(self, request: web.Request) -> web.WebSocketResponse:
        # Otherwise any site that the host visits could start games on their machine.
        if request.headers.get("Origin", request.host).rpartition("://")[2] != request.host:
            raise web.HTTPForbidden
        return await super().handle_websocket(request)


def serve(host: str, port: int) -> None:
    with TemporaryDirectory(prefix="exploding-tui-", ignore_cleanup_errors=True) as folder:
        words = [sys.executable, "-m", f"{__package__}.visitor", folder]
        command = subprocess.list2cmdline(words) if os.name == "nt" else f"exec {shlex.join(words)}"
        server = _GameServer(command, host, port, "Exploding", templates_path=Path(__file__).parent)
        try:
            server.run()
        except (OSError, UnicodeError) as error:
            raise BadInput(
                f"cannot listen on {quoted(host)}, port {port}: {reason(error)}; "
                "choose another --host or --port"
            ) from error
