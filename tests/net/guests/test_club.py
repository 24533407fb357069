"""The club: its tables, its guests' folders, and what it leaves behind."""

import signal

import aiohttp
import pytest

from exploding_tui.net.client.club_client import ClubClient
from tools.harness.hosting import (
    QUICK_DUEL,
    finish,
    free_port,
    hosting,
    read_until,
    serving,
    started,
    type_in,
)
from tools.harness.terminal import COMMAND, Terminal

DOWN = "\x1b[B"


async def first_frame(websocket):
    async for message in websocket:
        if message.type == aiohttp.WSMsgType.BINARY and b"Quit" in message.data:
            return True
    return False


@pytest.mark.slow
async def test_a_listed_table_is_shown_to_join_and_outlives_a_restart(store):
    port = free_port()
    with serving(port=port) as server:
        club = ClubClient(server.address)
        listed = await club.open_table(store, "Ann", listed=True)
        private = await club.open_table(store, "Bo", listed=False)
        with (
            started("join", listed, "--name", "Ann") as ann,
            started("join", private, "--name", "Bo") as bo,
        ):
            assert "As the owner" in read_until(ann, "Also:")
            read_until(bo, "You sit as Bo")
            with started("join", server.address) as listing:
                assert finish(listing) == (0, f"{listed}  Party with Ann: waiting, 3 seats open\n")
            with started("join", listed, "--bot", "easy") as bot:
                read_until(bot, "You sit as Pip")
                server.kill()
                read_until(bot, "Trying again")
                with serving(port=port):
                    assert read_until(bot, "Connected again")


@pytest.mark.slow
def test_join_with_the_bare_address_opens_the_list_and_a_table_from_it():
    with serving() as server, Terminal(COMMAND, "join", server.address, "--name", "Ann") as ann:
        ann.wait_for("Open a private table")
        ann.send("\r")
        ann.wait_for("Ann (you)")
        with Terminal(COMMAND, "join", server.address, "--name", "Bo") as bo:
            bo.wait_for("Party: Ann")
            bo.send(DOWN * 3 + "\r")
            assert ann.wait_for("Bo has sat down")


def test_a_private_table_has_no_list(run):
    with hosting(*QUICK_DUEL, "--seats", "Ann,open") as host:
        assert run("join", host.link.partition("/t/")[0]).refused("no club", "whole link")
        type_in(host, "q")


@pytest.mark.slow
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
async def test_however_the_server_ends_no_process_or_one_off_folder_is_left(home, tmp_path, ending):
    (tmp_path / "random.py").write_text("raise SystemExit('a stray module ran')")
    with serving(cwd=tmp_path) as server:
        async with aiohttp.ClientSession() as http, http.ws_connect(f"{server.address}/ws") as ws:
            assert await first_frame(ws)
            assert len(list((home / "guests").iterdir())) == 1
            server.send_signal(ending)
            # The guests' processes share this pipe, so it closes only when the last has gone.
            assert server.communicate(timeout=20)[1] == ""
    assert server.returncode == (-ending if ending == signal.SIGKILL else 0)
    assert list((home / "guests").iterdir()) == []
