"""The SSH server. Anyone may log in, and all that they can get is the game."""

import os
import socket
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path

import asyncssh

from exploding_tui.common.errors import BadInput, reason
from exploding_tui.common.waiting import first_of
from exploding_tui.host.codes import is_code, tidy_code
from exploding_tui.net import limits
from exploding_tui.net.guests.nursery import Process
from exploding_tui.net.guests.reception import Reception
from exploding_tui.net.guests.screen import GuestScreen, within_reason
from exploding_tui.net.guests.welcome import Welcome
from exploding_tui.protocol.wire import TurnedAway

Terminal = asyncssh.SSHServerProcess[bytes]

_CHUNK = 4096
_COLOUR_VARIABLES = ("COLORTERM", "NO_COLOR")
_HAND_BACK = b"\x1b[?2004l\x1b[?1000l\x1b[?1003l\x1b[?1015l\x1b[?1006l\x1b[0m\x1b[?1049l\x1b[?25h"
"""Undoes the modes that the app sets, however it has ended."""


async def listen(
    listening: socket.socket, reception: Reception, key_file: Path
) -> asyncssh.SSHAcceptor:
    return await asyncssh.listen(
        sock=listening,
        server_factory=partial(_Login, Counter()),
        server_host_keys=[_host_key(key_file)],
        process_factory=partial(_serve, reception),
        config=None,
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        gss_host=None,
        compression_algs=None,
        login_timeout=30,
        keepalive_interval=2.5,
        keepalive_count_max=2,
    )


def _host_key(path: Path) -> asyncssh.SSHKey:
    """Made once, so that a guest's ssh goes on trusting this machine."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        key = asyncssh.generate_private_key("ssh-ed25519").export_private_key()
        with suppress(FileExistsError), open(path, "xb", opener=_private) as file:
            file.write(key)
        return asyncssh.read_private_key(path)
    except (OSError, asyncssh.KeyImportError) as error:
        raise BadInput(
            f"cannot use the SSH host key {path}: {reason(error)}; delete it to have a new one made"
        ) from error


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


class _Login(asyncssh.SSHServer):
    """A key is asked for first, since it is how a guest is known next time."""

    def __init__(self, connections: Counter[str]) -> None:
        self._connections = connections
        self._fingerprint: str | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection, self._address = conn, conn.get_extra_info("peername", ("",))[0]
        if limits.is_crowded(self._connections, self._address):
            conn.abort()
        self._connections[self._address] += 1

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections -= Counter([self._address])

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        self._fingerprint = key.get_fingerprint()
        return True

    def kbdint_auth_supported(self) -> bool:
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        self._fingerprint = None  # a key that was offered has not been proved
        return True

    def auth_completed(self) -> None:
        self._connection.set_extra_info(fingerprint=self._fingerprint)


async def _serve(reception: Reception, terminal: Terminal) -> None:
    status, fingerprint = 0, terminal.get_extra_info("fingerprint")
    welcome = _welcome(terminal, reception.door.club.is_public)
    relay = _relay_lines if welcome.via == "lines" else _relay_screen
    newline = "\r\n" if terminal.term_type else "\n"
    with suppress(OSError, asyncssh.Error):
        try:
            if terminal.command is not None or terminal.subsystem is not None:
                raise TurnedAway("malformed", "this is only a game: run ssh without a command")
            address = terminal.get_extra_info("peername", ("",))[0]
            identity = fingerprint and f"ssh {fingerprint}"
            if words := await reception.host(identity, address, welcome, partial(relay, terminal)):
                terminal.stdout.write(f"{words}{newline}".encode())
        except TurnedAway as refusal:
            status = 2
            terminal.stderr.write(f"exploding-tui: {refusal}{newline}".encode())
    terminal.exit(status)


def _welcome(terminal: Terminal, is_club: bool) -> Welcome:
    """In a club, a login that looks nothing like a code opens the menu."""
    login = terminal.get_extra_info("username", "")
    for_a_table = not is_club or login.count("-") > 1 or is_code(tidy_code(login))
    width, height, *_ = terminal.term_size
    colours = {name: terminal.env.get(name, "") for name in _COLOUR_VARIABLES}
    colours["TERM"] = terminal.term_type or "dumb"
    return Welcome(
        via="lines" if colours["TERM"] == "dumb" else "ssh",
        code=login if for_a_table else None,
        size=within_reason(width or 80, height or 24),
        colours={name: text[:40] for name, text in colours.items() if text and text.isprintable()},
    )


async def _relay_screen(terminal: Terminal, process: Process) -> None:
    screen = GuestScreen(process)

    async def show() -> None:
        async for output in screen.output():
            if isinstance(output, bytes):
                terminal.stdout.write(output)
                await terminal.stdout.drain()
            elif output["type"] == "farewell":
                raise TurnedAway("ended", str(output["message"]))

    async def take_keys() -> None:
        while not terminal.stdin.at_eof():
            try:
                screen.type(await _read(terminal))
            except asyncssh.TerminalSizeChanged as resized:
                screen.resize(resized.width, resized.height)

    try:
        await first_of(show(), take_keys())
    finally:
        terminal.stdout.write(_HAND_BACK)


async def _relay_lines(terminal: Terminal, process: Process) -> None:
    """A dumb terminal has no line discipline at this end, so its line ends are turned here."""
    dumb = terminal.term_type is not None

    async def show() -> None:
        while output := await process.reader.read(_CHUNK):
            terminal.stdout.write(output.replace(b"\n", b"\r\n") if dumb else output)
            await terminal.stdout.drain()

    async def take_lines() -> None:
        while not terminal.stdin.at_eof():
            with suppress(asyncssh.TerminalSizeChanged):
                typed = await _read(terminal)
                if dumb:
                    typed = typed.replace(b"\r", b"\n").replace(b"\x03", b"\nq\n")
                    terminal.stdout.write(typed.replace(b"\n", b"\r\n"))
                process.writer.write(typed)
                await process.writer.drain()
        process.writer.write_eof()
        await terminal.wait_closed()

    await first_of(show(), take_lines(), terminal.wait_closed())


async def _read(terminal: Terminal) -> bytes:
    with suppress(asyncssh.BreakReceived, asyncssh.SignalReceived):
        return await terminal.stdin.read(_CHUNK)
    return b""
