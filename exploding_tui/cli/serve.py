"""exploding-tui serve"""

import asyncio
import logging
import signal
from contextlib import suppress

import click
import filelock

from exploding_tui.cli.listen_options import listen_options, listening, tell_who_carries_it
from exploding_tui.cli.options import value_option
from exploding_tui.cli.stored import open_store
from exploding_tui.cli.terminal import warn
from exploding_tui.common.errors import BadInput, printable
from exploding_tui.common.text import parse_count
from exploding_tui.common.waiting import first_of
from exploding_tui.match.online.listen import Listen
from exploding_tui.net.guests.manager import USUAL_MOST_GUESTS
from exploding_tui.net.server.server import Server
from exploding_tui.storage.folders import user_folders
from exploding_tui.storage.tables import CLUB

_USUAL = Listen("127.0.0.1", 8000, ssh=False)


@click.command("serve", epilog="It listens on 127.0.0.1:8000, without SSH, unless told otherwise.")
@listen_options
@value_option("--max-guests", metavar="N", default=str(USUAL_MOST_GUESTS), help="At one time.")
def command(max_guests: str, share: bool, share_command: str | None, **flags: str | None) -> None:
    """Run a club, where guests play in a browser or over SSH."""
    listen = listening(_USUAL, **flags)
    most_guests = parse_count(max_guests, "--max-guests", 1, 1000)
    logging.getLogger("aiohttp").setLevel(logging.CRITICAL)  # a stranger's bad request is no news
    data = user_folders().data
    if share or share_command is not None:
        with open_store(needs_games=False) as store:
            warn(*tell_who_carries_it(store, share_command))
        share_command = share_command or ""
    try:
        with filelock.FileLock(data / CLUB / "lock", timeout=0):
            asyncio.run(_serve(listen, most_guests, share_command))
    except filelock.Timeout as error:
        raise BadInput(
            f"a club is already running on {printable(str(data))}: stop it, or give this one "
            "a folder of its own with EXPLODING_TUI_HOME"
        ) from error


async def _serve(listen: Listen, most_guests: int, share_command: str | None) -> None:
    """An empty `share_command` is the usual service, and None is no sharing."""
    server, stopped = Server(user_folders().data, listen, None, most_guests), asyncio.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        with suppress(AttributeError, NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(getattr(signal, name), stopped.set)
    try:
        await server.start()
        server.guests.fork_server.warm_up()
        server.club.sweep()
        server.club.on_notice = warn
        if share_command is not None:
            await _share(server, share_command, stopped)
        endpoints = server.club.doors
        click.echo(f"Serving on {endpoints.addresses[0]}. Press Ctrl+C to stop.")
        if endpoints.ssh_port:
            click.echo(f"SSH is on port {endpoints.ssh_port}: any login opens the menu.")
        await stopped.wait()
    finally:
        await server.stop()


async def _share(server: Server, command: str, stopped: asyncio.Event) -> None:
    server.public_door.command = command
    try:
        await first_of(server.public_door.open_and_wait(), stopped.wait())
    except BadInput as error:
        raise BadInput(f"there is no shared link: {error}") from error
