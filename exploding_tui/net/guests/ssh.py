"""The SSH server. Anyone may log in, and all that they can get is the game."""

import asyncio
import socket
from contextlib import suppress
from functools import partial
from pathlib import Path

import asyncssh

from exploding_tui.common.errors import BadInput, reason
from exploding_tui.common.text import folded
from exploding_tui.common.waiting import Waiter, first_of
from exploding_tui.match.online.codes import WORDS, tidy_code
from exploding_tui.net.channel import CLOSE_SECONDS, QUIET_SECONDS
from exploding_tui.net.guests.config import GuestConfig
from exploding_tui.net.guests.manager import GuestManager
from exploding_tui.net.guests.process import GuestProcess
from exploding_tui.net.guests.screen import GuestScreen, within_reason
from exploding_tui.net.server.limits import ACCEPTED_AT_ONCE
from exploding_tui.net.server.sockets import Connections, OpenSocket
from exploding_tui.protocol.wire import TurnedAway
from exploding_tui.storage.documents import write_bytes

Terminal = asyncssh.SSHServerProcess[bytes]

LOGIN_SECONDS = 300
"""Time to read ssh's question about the host key, and to ask the host about it."""
_KEEPALIVE_SECONDS = 2.5
_UNANSWERED_KEEPALIVES = 240
"""The socket outlasts the session, so a line that does come back still gets its last words."""
_CHUNK = 4096
_BYTES_OF_LINES_A_SECOND = 64 << 10
_COLOUR_VARIABLES = ("COLORTERM", "NO_COLOR")
_HAND_BACK = b"\x1b[?2004l\x1b[?1000l\x1b[?1003l\x1b[?1015l\x1b[?1006l\x1b[0m\x1b[?1049l\x1b[?25h"
"""Undoes the modes that the app sets, however it has ended."""


async def listen(
    listening: socket.socket, guests: GuestManager, key_file: Path
) -> asyncssh.SSHAcceptor:
    return await asyncssh.listen(
        sock=listening,
        backlog=ACCEPTED_AT_ONCE,
        server_factory=partial(_Login, guests.finder.connections),
        server_host_keys=[host_key(key_file)],
        process_factory=partial(_serve, guests),
        config=[Path(__file__).with_name("sshd_config")],
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        gss_host=None,
        compression_algs=None,
        login_timeout=LOGIN_SECONDS,
        keepalive_interval=_KEEPALIVE_SECONDS,
        keepalive_count_max=_UNANSWERED_KEEPALIVES,
    )


class _Liveness:
    """Whether a connection's other end is answering the keepalives."""

    def __init__(self, connection: asyncssh.SSHServerConnection) -> None:
        self._arrivals = 0
        self._waiter = Waiter()
        receive = connection.data_received

        def data_received(data: bytes) -> None:
            self._arrivals += 1
            self._waiter.wake()
            receive(data)

        # asyncssh has no callback for the answer to a keepalive.
        connection.data_received = data_received  # type: ignore[assignment]

    async def watch(self, process: GuestProcess) -> None:
        """Raises TurnedAway when the line is given up."""
        while True:
            if not await self._heard_within(QUIET_SECONDS):
                process.set_away(True)
                if not await self._heard_within(CLOSE_SECONDS - QUIET_SECONDS):
                    raise TurnedAway("ended", "the line was silent for a minute: log in again")
                process.set_away(False)

    async def _heard_within(self, seconds: float) -> bool:
        before = self._arrivals
        return await self._waiter.until(lambda: self._arrivals != before, seconds)


class _Login(asyncssh.SSHServer):
    """A key is asked for first, since it is how a guest is known next time."""

    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._fingerprint: str | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        address = conn.get_extra_info("peername", ("",))[0]
        self._connection = conn
        self._counted = self._connections.accept(address, conn.abort, LOGIN_SECONDS)
        conn.set_extra_info(counted=self._counted, liveness=_Liveness(conn))

    def connection_lost(self, exc: Exception | None) -> None:
        self._counted.lost()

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


async def _serve(guests: GuestManager, terminal: Terminal) -> None:
    status = 0
    newline = "\r\n" if terminal.term_type else "\n"
    with suppress(OSError, asyncssh.Error):
        try:
            if terminal.command is not None or terminal.subsystem is not None:
                raise TurnedAway("malformed", "this is only a game: run ssh without a command")
            if words := await _host(guests, terminal):
                terminal.stdout.write(f"{words}{newline}".encode())
        except TurnedAway as refusal:
            status = 2
            terminal.stderr.write(f"exploding-tui: {refusal}{newline}".encode())
    terminal.exit(status)


async def _host(guests: GuestManager, terminal: Terminal) -> str | None:
    fingerprint = terminal.get_extra_info("fingerprint")
    identity = fingerprint and f"ssh {fingerprint}"
    config = _config(terminal, guests.finder.club.is_public)
    counted: OpenSocket = terminal.get_extra_info("counted")
    liveness: _Liveness = terminal.get_extra_info("liveness")

    async def relay(process: GuestProcess) -> None:
        carry = _relay_lines if config.via == "lines" else _relay_screen
        await first_of(carry(terminal, process), liveness.watch(process))

    counted.admit(seated=guests.knows(identity, config.code))
    try:
        return await guests.host(identity, counted.address, config, relay)
    finally:
        counted.release()


def _is_meant_as_a_code(login: str) -> bool:
    """A code with one word wrong or missing is, and a person's name is not."""
    return sum(word in WORDS for word in tidy_code(login).split("-")) >= 3


def _config(terminal: Terminal, is_club: bool) -> GuestConfig:
    """In a club, a login that looks nothing like a code opens the menu."""
    login = terminal.get_extra_info("username", "")
    for_a_table = not is_club or _is_meant_as_a_code(login)
    width, height, *_ = terminal.term_size
    colours = {name: terminal.env.get(name, "") for name in _COLOUR_VARIABLES}
    colours["TERM"] = terminal.term_type or "dumb"
    return GuestConfig(
        via="lines" if colours["TERM"] == "dumb" else "ssh",
        code=login if for_a_table else None,
        campaign=folded(login) == "campaign",
        size=within_reason(width or 80, height or 24),
        colours={name: text[:40] for name, text in colours.items() if text and text.isprintable()},
        time_zone=terminal.env.get("TZ", "").removeprefix(":")[:60],
    )


async def _relay_screen(terminal: Terminal, process: GuestProcess) -> None:
    screen = GuestScreen(process)

    async def show() -> None:
        async for output in process.output():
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


async def _relay_lines(terminal: Terminal, process: GuestProcess) -> None:
    """A dumb terminal has no line discipline at this end, so its line ends are turned here."""
    dumb = terminal.term_type is not None

    async def show() -> None:
        async for output in process.output():
            assert isinstance(output, bytes)
            terminal.stdout.write(output.replace(b"\n", b"\r\n") if dumb else output)
            await terminal.stdout.drain()

    async def take_lines() -> None:
        while not terminal.stdin.at_eof():
            with suppress(asyncssh.TerminalSizeChanged):
                typed = await _read(terminal)
                if dumb:
                    typed = typed.replace(b"\r", b"\n").replace(b"\x03", b"\nq\n")
                    terminal.stdout.write(typed.replace(b"\n", b"\r\n"))
                process.send(typed)
                await asyncio.sleep(len(typed) / _BYTES_OF_LINES_A_SECOND)
        process.send({"type": "end of input"})
        await terminal.wait_closed()

    await first_of(show(), take_lines(), terminal.wait_closed())


async def _read(terminal: Terminal) -> bytes:
    with suppress(asyncssh.BreakReceived, asyncssh.SignalReceived):
        return await terminal.stdin.read(_CHUNK)
    return b""


def host_key(path: Path) -> asyncssh.SSHKey:
    """Made once, so that a guest's ssh goes on trusting this machine."""
    try:
        # A full disk or a power cut may have left a file that never held a key.
        if not (path.exists() and path.read_bytes().strip(b"\0")):
            write_bytes(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise BadInput(f"cannot keep the SSH host key in {path}: {reason(error)}") from error
    except asyncssh.KeyImportError as error:
        raise BadInput(
            f"cannot use the SSH host key {path}: {reason(error)}; delete it to have a new one made"
        ) from error
