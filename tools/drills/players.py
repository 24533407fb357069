"""A person at the game, as a drill plays one: by lines, or on a screen over SSH."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Protocol

import asyncssh
import pyte

PATIENCE = 90
"""Seconds of silence after which the game counts as frozen."""
_QUESTION = "Your turn|Type (nope or pass|give|insert)"
_LEGAL = "Legal moves: "
_KEY = asyncssh.generate_private_key("ssh-ed25519")


class Failed(Exception):
    """What was waited for, and the last that the game showed."""


class _Reader(Protocol):
    async def readline(self) -> bytes: ...


class LinePlayer:
    def __init__(self, name: str, output: _Reader, write: Callable[[bytes], None]) -> None:
        self._name, self._output, self._write = name, output, write
        self.lines: list[str] = []

    def type(self, line: str) -> None:
        self._write(f"{line}\n".encode())

    async def reads(self, pattern: str) -> str:
        """The next line that matches."""
        while True:
            try:
                line = await asyncio.wait_for(self._output.readline(), PATIENCE)
            except TimeoutError:
                raise self._failure(f"nothing came for {PATIENCE} s") from None
            if not line:
                raise self._failure("the output ended")
            self.lines.append(line.decode(errors="replace").rstrip())
            if re.search(pattern, self.lines[-1]):
                return self.lines[-1]

    async def play(self, until: str) -> str:
        """Draw or pass until a line matches, and give that line."""
        while not re.search(until, line := await self.reads(f"{until}|{_QUESTION}|^{_LEGAL}")):
            if line.startswith(_LEGAL):
                legal = line.removeprefix(_LEGAL).split(", ")
                self.type(next((move for move in ("draw", "pass") if move in legal), legal[0]))
            else:
                self.type("?")
        return line

    def _failure(self, why: str) -> Failed:
        return Failed(
            "\n".join([f"{why}. The last lines of `{self._name}` were:", *self.lines[-8:]])
        )


class ScreenPlayer:
    def __init__(self, process: asyncssh.SSHClientProcess[bytes]) -> None:
        self._process = process
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)

    @property
    def text(self) -> str:
        return "\n".join(self._screen.display)

    def press(self, keys: str) -> None:
        self._process.stdin.write(keys.encode())

    async def sees(self, pattern: str, seconds: float = PATIENCE) -> None:
        try:
            async with asyncio.timeout(seconds):
                while not re.search(pattern, self.text):
                    if not (data := await self._process.stdout.read(1 << 16)):
                        raise Failed(f"the session ended at:\n{self.text}")
                    self._stream.feed(data)
        except TimeoutError:
            raise Failed(f"no {pattern!r} within {seconds} s, at:\n{self.text}") from None


@asynccontextmanager
async def ssh_session(
    port: int, login: str, terminal: str | None
) -> AsyncIterator[asyncssh.SSHClientProcess[bytes]]:
    """It logs in with a key made for this run, and reads none of this user's SSH files."""
    async with asyncssh.connect(
        "127.0.0.1",
        port,
        username=login,
        client_keys=[_KEY],
        known_hosts=None,
        config=None,
        agent_path=None,
    ) as connection:
        yield await connection.create_process(
            term_type=terminal, term_size=(80, 24), encoding=None, stderr=asyncssh.STDOUT
        )
