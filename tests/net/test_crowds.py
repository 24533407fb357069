"""A real server under the usual limit on open files, with more sockets than that."""

import socket
import subprocess
from contextlib import ExitStack

import pytest

from exploding_tui.net.client.club_client import ClubClient
from exploding_tui.net.server.sockets import raise_file_limit
from tools.harness.hosting import free_port
from tools.harness.terminal import COMMAND, PATIENCE


@pytest.mark.slow
@pytest.mark.parametrize("limit", ["-Sn", "-n"], ids=["soft", "hard"])
@pytest.mark.parametrize("crowded", ["http", "ssh"])
async def test_idle_sockets_shut_nobody_out(limit, crowded):
    raise_file_limit()
    ports = {"http": free_port(), "ssh": free_port()}
    serve = f'exec "$0" serve --port {ports["http"]} --ssh-port {ports["ssh"]}'
    command = ["sh", "-c", f"ulimit {limit} 1024; {serve}", COMMAND]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as server, ExitStack() as stack:
        stack.callback(server.terminate)
        assert any("Serving on" in line for line in server.stdout)
        for _ in range(2100):
            address = ("127.0.0.1", ports[crowded])
            stack.enter_context(socket.create_connection(address, PATIENCE))
        assert await ClubClient(f"http://127.0.0.1:{ports['http']}").tables() == []
        with socket.create_connection(("127.0.0.1", ports["ssh"]), PATIENCE) as ssh:
            assert ssh.recv(4) == b"SSH-"
        server.terminate()
        warnings = server.stderr.readlines()
    assert ["only 400 connections" in line for line in warnings] == [True] * (limit == "-n")
