"""A program in a real pseudo-terminal, with its screen read back through pyte."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import sysconfig
import termios
import time
from pathlib import Path

import pyte

COMMAND = str(Path(sysconfig.get_path("scripts")) / "exploding-tui")
PATIENCE = 30
IDLE_KEY = ","


def keep_playing(act, is_done, players):
    """A slow machine may take any time over a game, but the turn must keep changing."""
    turns, deadline = set(), time.monotonic() + PATIENCE
    while not is_done():
        screens = "\n".join(player.text for player in players)
        if new := set(re.findall(r"turn \d+", screens)) - turns:
            turns, deadline = turns | new, time.monotonic() + PATIENCE
        assert time.monotonic() < deadline, screens
        act()


class Terminal:
    def __init__(self, *command, size=(80, 24), env=None):
        self.master, self.slave = pty.openpty()
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.resize(*size)
        self.first_modes = self.modes()
        terminal = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        inherited = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            command,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=inherited | terminal | (env or {}),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def modes(self):
        return termios.tcgetattr(self.master)

    def resize(self, width, height):
        self.screen.resize(height, width)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            os.close(self.slave)
        self.master = None

    def send(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def read(self, timeout):
        """The next bytes, not yet shown on the screen. Empty if none come in time."""
        ready = select.select([self.master], [], [], max(0, timeout))[0]
        return os.read(self.master, 1 << 16) if ready else b""

    def show(self, data):
        self.output += data
        self.stream.feed(data)

    def catch_up(self):
        while data := self.read(0.03):
            self.show(data)

    def press_afresh(self, keys):
        """After a key that does nothing, or pressing one again soon would count as holding it."""
        self.send(f"{IDLE_KEY}{keys}" if keys else "")

    def wait_for(self, *texts):
        return self._wait_until(lambda: [text for text in texts if text in self.text], texts)[0]

    def wait_for_bytes(self, pattern):
        self._wait_until(lambda: re.search(pattern, self.output), pattern)

    def _wait_until(self, find, wanted):
        deadline = time.monotonic() + PATIENCE
        while not (found := find()):
            data = self.read(deadline - time.monotonic())
            assert data, f"never saw {wanted} in:\n{self.text}"
            self.show(data)
        return found

    def wait_for_exit(self):
        deadline = time.monotonic() + PATIENCE
        while (data := self.read(0.02)) or self.process.poll() is None or (data := self.read(0)):
            assert time.monotonic() < deadline, f"still running:\n{self.text}"
            self.show(data)
        return self.process.returncode
