"""`--share`, through stand-ins on loopback. No real service is ever contacted."""

import os
import re
import select
import shlex
import signal
import ssl
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from http.client import HTTPSConnection
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tests.outside import stand_in
from tests.outside.guest import LAPTOP_WINDOW
from tests.outside.proxy import certificate_in
from tests.outside.test_game_night import play_by_keys, ssh_command
from tests.outside.test_table_page import DUEL
from tools.harness.hosting import (
    QUICK_DUEL,
    finish,
    free_port,
    hosting,
    read_until,
    started,
    type_in,
)
from tools.harness.terminal import COMMAND, PATIENCE, Terminal, keep_playing


class Tunnels:
    def __init__(self, folder, monkeypatch):
        self.folder, self.relay_port = folder, free_port()
        self.stand_in = [sys.executable, stand_in.__file__, str(folder)]
        (folder / "bin").mkdir()
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate_in(folder)))
        # Neither real service can be reached, even on a machine that has cloudflared.
        monkeypatch.setenv("EXPLODING_TUI_SHARE_SSH", f"127.0.0.1:{self.relay_port}")
        paths = [p for p in os.get_exec_path() if not Path(p, "cloudflared").exists()]
        monkeypatch.setenv("PATH", os.pathsep.join([str(folder / "bin"), *paths]))

    def install_cloudflared(self):
        program = self.folder / "bin" / "cloudflared"
        program.write_text(f'#!/bin/sh\nexec {shlex.join(self.stand_in)} cloudflared "$@"')
        program.chmod(0o755)

    def own(self, *flags):
        return "--share-command", shlex.join([*self.stand_in, "own", "{port}", *flags])

    @contextmanager
    def relay(self):
        env = os.environ | {"RELAY_PORT": str(self.relay_port)}
        command = [*self.stand_in, "localhost.run"]
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as relay:
            try:
                assert relay.stdout.readline()
                yield
            finally:
                relay.kill()

    @property
    def last_pid(self):
        return int((self.folder / "pids").read_text().split()[-1])

    @property
    def decoyed(self):
        return (file := self.folder / "decoyed").exists() and file.read_text()


@pytest.fixture
def tunnels(tmp_path, monkeypatch):
    return Tunnels(tmp_path, monkeypatch)


def refusal(*flags):
    listen = ("--host", "127.0.0.1", "--port", free_port())
    with started("host", *DUEL, *listen, "--plain", *flags) as host:
        status, printed = finish(host)
    assert status == 2
    return printed.splitlines()[-1]


@pytest.mark.parametrize("service", ["cloudflared", "localhost.run", "own"])
def test_a_whole_game_from_a_browser_and_from_join(guest, tunnels, service, tmp_path):
    flags = tunnels.own() if service == "own" else ["--share"]
    with ExitStack() as stack:
        if service == "cloudflared":
            tunnels.install_cloudflared()
        elif service == "localhost.run":
            stack.enter_context(tunnels.relay())
        host = stack.enter_context(hosting(*QUICK_DUEL, "--seats", "open,open", *flags))
        assert host.link.startswith("https://localhost:")
        assert "can read it" in host.stderr.readline()
        zoe = guest(ignore_https_errors=True).sit(host.link, "Zoe")
        assert [cookie["secure"] for cookie in zoe.page.context.cookies()] == [True]
        zoe.tap("Invite")
        zoe.sees(f"{host.link}/tv")
        assert "ssh -p" not in zoe.text
        zoe.tap("Close")
        with started("join", host.link, "--bot", "easy", home=tmp_path / "bot") as bot:
            zoe.play_to_the_end()
            assert finish(bot)[0] == 0
        assert finish(host)[0] == 0
    assert host.link.rpartition("/")[2] not in (tunnels.decoyed or "")
    assert service == "own" or not tunnels.decoyed  # only its own lines say which address is real


def test_a_tunnel_that_dies_returns_at_a_new_address_with_everyones_seat(guest, tunnels, tmp_path):
    seats = ("--seats", "Ann,open,open", "--hand", "skip=1")
    with hosting("roulette", *seats, *tunnels.own()) as host:
        bo = guest(ignore_https_errors=True).sit(host.link, "Bo")
        with started("join", host.link, "--name", "Cy", home=tmp_path / "cy") as cy:
            read_until(cy, "Skip")
            os.kill(tunnels.last_pid, signal.SIGKILL)
            link = re.search(r"https://\S+", read_until(host, "The link is now").splitlines()[-1])[
                0
            ]
        assert link != host.link
        with started("join", link, home=tmp_path / "cy") as cy:
            assert "You sit as Cy." in read_until(cy, "You ")
        bo.page.context.clear_cookies()  # as a new host name would
        bo.sit(link, "Bo")
        read_until(host, "asks for Bo's seat")
        type_in(host, "agree Bo 2")
        expect(bo.hand).to_contain_text("skip")


def test_a_killed_host_leaves_no_tunnel_running(tunnels):
    with hosting(*DUEL, *tunnels.own()) as host:
        tunnel = os.pidfd_open(tunnels.last_pid)
        server = Path(f"/proc/{host.pid}/task/{host.pid}/children").read_text().split()[0]
        for pid in (int(server), host.pid):
            os.kill(pid, signal.SIGKILL)
        assert select.select([tunnel], [], [], PATIENCE)[0]
        os.close(tunnel)


def test_a_tunnel_that_drops_websockets_and_a_missing_program_are_named(tunnels):
    assert "does not let WebSockets through" in refusal(*tunnels.own("--no-websockets"))
    assert "no program called 'no-such-tunnel'" in refusal(
        "--share-command", "no-such-tunnel {port}"
    )


def test_a_relay_whose_key_has_changed_is_refused_and_the_warning_comes_once(tunnels):
    with tunnels.relay():
        with hosting(*DUEL, "--share") as host:
            assert "can read it" in host.stderr.readline()
        with hosting(*DUEL, "--share") as host:
            host.kill()
            assert "can read it" not in host.stderr.read()
    (tunnels.folder / "relay_key").unlink()
    with tunnels.relay():
        assert "key of 127.0.0.1 has changed" in refusal("--share")


def test_limits_count_the_guests_of_a_shared_club_and_not_its_tunnel(tunnels):
    def status(guest):
        https = HTTPSConnection(address, context=ssl.create_default_context())
        https.request("GET", "/t/ant", headers={"X-Forwarded-For": guest})
        with https.getresponse() as response:
            https.close()
            return response.status

    with started("serve", "--port", free_port(), *tunnels.own()) as club:
        address = re.search(r"https://(localhost:\d+)", club.stdout.readline())[1]
        assert [status("192.0.2.7") for _ in range(11)] == [404] * 10 + [429]
        assert status("192.0.2.8") == 404


def test_an_evening_of_five_on_mixed_clients_reaches_its_podium(guest, tunnels, tmp_path):
    """Ann hosts. Bo has a phone, Cy joins by lines and leaves, Di has ssh, and Ed comes late."""
    tunnels.install_cloudflared()
    ssh_port, rng = str(free_port()), Random(0)
    listen = ("--host", "127.0.0.1", "--port", str(free_port()), "--ssh-port", ssh_port)
    game = ("roulette", "--seats", "Ann,open,open,open", "--pile", "blank=5", "--games", "3")
    with ExitStack() as stack:

        def terminal(*command, **options):
            return stack.enter_context(Terminal(*command, size=(100, 34), **options))

        def deal():
            def press_enter():
                ann.catch_up()
                ann.press_afresh("\r" if re.search("Lobby|Game over", ann.text) else "")

            keep_playing(press_enter, lambda: "turn 1" in ann.text, [ann])

        def play_until(words, pages):
            def act():
                for player in (ann, di):
                    play_by_keys(player)
                for page in pages:
                    page.take_a_step(rng)

            everyone, shown = (ann, di, television, *pages), re.compile(words, re.IGNORECASE)
            keep_playing(act, lambda: all(shown.search(each.text) for each in everyone), everyone)

        ann = terminal(COMMAND, "host", *game, *listen, "--share")
        ann.wait_for("join https://localhost")
        link = re.search(r"https://\S+", ann.text)[0]
        bo = guest(ignore_https_errors=True).sit(link, "Bo")
        television = guest((1920, 1080), ignore_https_errors=True)
        television.page.goto(f"{link}/tv")
        lines = ("join", link, "--name", "Cy", "--stay")
        cy = stack.enter_context(started(*lines, home=tmp_path / "cy"))
        read_until(cy, "You sit as Cy")
        type_in(cy, "clap", *["draw"] * 30)
        di = terminal(*ssh_command(tmp_path, ssh_port, link.rpartition("/")[2]))
        di.wait_for("What is your name?")
        di.send("Di\r")
        di.wait_for("Di (you)")
        ann.wait_for("Di has sat down")

        deal()
        play_until("After 1 of 3", [bo])
        ed = guest(LAPTOP_WINDOW, ignore_https_errors=True).sit(link, "Ed")
        ed.sees("wins game 1")
        deal()
        play_until("After 2 of 3", [bo, ed])
        by_lines = read_until(cy, "After 2 of 3") and [cy.stdout.readline() for _ in range(5)]
        for name, points in re.findall(r"\d\. (\w+): (\d+) point", "".join(by_lines)):
            assert re.search(rf"{name} +{points} \(", ann.text)
        cy.send_signal(signal.SIGINT)
        ann.wait_for("Cy has gone")
        deal()
        play_until("the evening!", [bo, ed])

        scores = [dict(re.findall(r"\d\. (\w+) +(\d+) \(", each.text)) for each in (ann, di)]
        for page in (bo, ed, television):
            page.picture("podium")
            table = page.page.get_by_role("table").inner_text()
            scores.append(dict(re.findall(r"\d\. (\w+).*?(\d+)$", table, re.MULTILINE)))
            assert page.faults_for_access() == []
        assert (scores, set(scores[0])) == ([scores[0]] * 5, {"Ann", "Bo", "Cy", "Di", "Ed"})
