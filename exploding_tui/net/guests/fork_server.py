"""Starting guests' processes.

One process imports the game and forks each guest, so they share most of their memory and start at
once. Each ends when its socket closes, which covers every way that the server can end.
"""

import asyncio
import socket
import sys
from subprocess import DEVNULL, Popen

from exploding_tui.common.processes import python_command, python_environment
from exploding_tui.net.guests.config import GuestConfig
from exploding_tui.net.guests.process import GuestProcess

_ENTRY = "exploding_tui.cli.guest"

_Streams = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class ForkServer:
    def __init__(self) -> None:
        self._parent: tuple[Popen[bytes], socket.socket] | None = None

    async def start(self, config: GuestConfig) -> GuestProcess:
        streams = await (self._spawned() if sys.platform == "win32" else self._forked())
        return GuestProcess(*streams, config)

    def warm_up(self) -> None:
        if sys.platform == "win32" or (self._parent and self._parent[0].poll() is None):
            return
        self.close()
        ours, theirs = socket.socketpair()
        with theirs:
            parent = Popen(
                python_command(_ENTRY),
                stdin=theirs.fileno(),
                stdout=DEVNULL,
                env=python_environment(),
                start_new_session=True,
            )
        self._parent = parent, ours

    def close(self) -> None:
        if self._parent:
            (parent, control), self._parent = self._parent, None
            with parent, control:
                parent.kill()

    async def _forked(self) -> _Streams:
        self.warm_up()
        assert self._parent
        ours, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self._parent[1], [b"."], [theirs.fileno()])
        return await asyncio.open_connection(sock=ours)

    async def _spawned(self) -> _Streams:
        """Windows cannot fork."""
        pipe = asyncio.subprocess.PIPE
        child = await asyncio.create_subprocess_exec(
            *python_command(_ENTRY), stdin=pipe, stdout=pipe, env=python_environment()
        )
        assert child.stdout
        assert child.stdin
        return child.stdout, child.stdin
