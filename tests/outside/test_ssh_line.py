"""The lobby's ssh line, given to a real ssh."""

import re
import subprocess

from tools.harness.hosting import QUICK_DUEL, free_port
from tools.harness.terminal import COMMAND, PATIENCE, Terminal


def test_two_hosts_at_one_address_do_not_clash_in_known_hosts(tmp_path):
    listen = ("--host", "127.0.0.1", "--ssh-port", str(free_port()))
    known_hosts = tmp_path / "known_hosts"
    options = (
        f"UserKnownHostsFile={known_hosts}",
        "StrictHostKeyChecking=accept-new",
        "PubkeyAuthentication=no",
        "IdentityAgent=none",
    )
    for name in ("ann", "bo", "ann"):
        command = (COMMAND, "host", *QUICK_DUEL, *listen, "--port", str(free_port()))
        with Terminal(*command, env={"EXPLODING_TUI_HOME": str(tmp_path / name)}) as host:
            host.wait_for("@127.0.0.1")
            line = re.search(r"ssh (-p .*@127\.0\.0\.1)", host.text)[1].split()
            ssh = ["ssh", "-F", "none", *(f"-o{each}" for each in options), *line, "ls"]
            done = subprocess.run(ssh, input="", capture_output=True, text=True, timeout=PATIENCE)
            assert "this is only a game" in done.stderr
            host.send("q")
            host.wait_for("?")
            host.send("y")
            host.wait_for_exit()
    assert len(known_hosts.read_text().splitlines()) == 2
