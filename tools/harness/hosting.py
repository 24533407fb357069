"""The installed command, hosting and joining on loopback."""

import os
import socket
import subprocess
from contextlib import contextmanager, suppress
from random import SystemRandom

from tools.harness.terminal import COMMAND, PATIENCE

QUICK_DUEL = ("roulette", "--pile", "blank=3")
WALKOVER = (*QUICK_DUEL, "--seats", "easy,open", "--seed", 5)
"""The bot explodes on its first draw."""


def free_port():
    """Below those that the system hands out, so nothing else takes it before the server starts."""
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    ports = range(20_000 + worker, 32_000, int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1)))
    for port in SystemRandom().sample(ports, 20):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError("no port is free")


@contextmanager
def started(*arguments, home=None, cwd=None, **env):
    if home:
        env["EXPLODING_TUI_HOME"] = str(home)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [COMMAND, *map(str, arguments)]
    with subprocess.Popen(command, text=True, cwd=cwd, env=os.environ | env, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def hosting(*arguments, port=None, **options):
    """The process, with the link that it printed."""
    listen = ("--host", "127.0.0.1", "--port", port or free_port())
    with started("host", *arguments, *listen, "--plain", **options) as process:
        process.link = process.stdout.readline().strip()
        assert "/t/" in process.link, process.stderr.read()
        yield process


def read_until(process, text):
    lines = []
    for line in process.stdout:
        lines.append(line)
        if text in line:
            return "".join(lines)
    raise AssertionError(f"never saw {text!r} in:\n{''.join(lines)}{process.stderr.read()}")


def type_in(process, *lines):
    process.stdin.write("".join(f"{line}\n" for line in lines))
    process.stdin.flush()


def finish(process):
    """Its status, and the rest of what it printed."""
    process.wait(PATIENCE)
    return process.returncode, process.stdout.read() + process.stderr.read()


@contextmanager
def serving(*arguments, port=None, **options):
    """A club, with its `address`."""
    port = port or free_port()
    with started("serve", "--port", port, *arguments, **options) as process:
        process.address = f"http://127.0.0.1:{port}"
        assert process.address in process.stdout.readline(), process.stderr.read()
        yield process
