"""`host` and `join`, as real processes."""

import json
import os
import re
import signal
import socket
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from math import inf, log2
from pathlib import Path
from select import select
from threading import Thread

import pytest
from msgspec.structs import replace

from exploding_tui.match.online.codes import LENGTH, WORDS
from exploding_tui.match.online.lobby import Lobby
from exploding_tui.net.client.hosting import saved_tables
from exploding_tui.net.links import Link, parse_link
from exploding_tui.net.server.server import bind
from exploding_tui.storage.tables import table_folders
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
from tools.harness.terminal import COMMAND, PATIENCE, Terminal

LONG_DUEL = ("roulette", "--pile", "blank=900", "--seed", "1")
WHOEVER_BEGINS_LOSES = ("roulette", "--pile", "blank=0")


@pytest.fixture(autouse=True)
def no_pauses(home):
    (home / "settings.toml").write_text('pace = "instant"')


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("host --resume", "no unfinished table"),
        ("host party --resume", "leave those flags out"),
        ("host --seats Ann,Bo,open", "write open for each guest"),
        ("host --seats Ann,my:Bot", "join LINK --bot"),
        ("host tactics --players 1", "at least 2"),
        ("host --nope-seconds -1", "seconds from 0"),
        ("host --turn-seconds 1.000", "--turn-seconds"),
        ("host --away-seconds nan", "--away-seconds"),
        ("host --public-url ftp://x", "--public-url"),
        ("join", "LINK"),
        ("join fox-lamp-rice-moon/t/", "not a whole link"),
        ("join http://127.0.0.1:99999/t/a", "needs an address"),
        ("join http://127.0.0.1/t/a --bot hrad", "did you mean 'hard'"),
        ("join http://127.0.0.1/t/a --bot hard --watch", "choose one"),
    ],
)
def test_bad_input(run, line, cause):
    assert run(*line.split()).refused(cause)


@pytest.mark.parametrize(
    "typed",
    [
        "http://cards.local:8765/t/fox-lamp-rice-moon",
        " <HTTP://Cards.local:8765/T/FOX-LAMP-RICE-MOON/>\r\n",
        "cards.local:8765/t/Fox Lamp Rice Moon.",
        "\ufeffcards.local:8765/t/foxlampricemoon?from=chat",
    ],
)
def test_a_link_as_people_pass_it_on(typed):
    assert parse_link(typed) == Link("http://cards.local:8765", "fox-lamp-rice-moon")


def test_a_code_has_30_bits():
    assert LENGTH * log2(len(set(WORDS))) >= 30


def test_a_usual_port_that_is_taken_gives_way_and_a_chosen_one_is_refused(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with bind("127.0.0.1", None, usual=port) as other:
            assert other.getsockname()[1] != port
        assert run("host", "--host", "127.0.0.1", "--port", port).refused("in use", "--port")


@pytest.mark.slow
def test_two_bots_and_a_person_play_and_each_keeps_the_game(run, tmp_path):
    with (
        hosting(*QUICK_DUEL, "--seats", "Ann,open,open") as host,
        started("join", host.link, "--bot", "hard", home=tmp_path / "one") as one,
    ):
        read_until(one, "You sit as Mira")
        with started("join", host.link.upper(), "--bot", "hard", home=tmp_path / "one") as two:
            type_in(host, *"d" * 9)
            endings = [finish(process) for process in (host, one, two)]
    assert [status for status, _ in endings] == [0, 0, 0]
    assert "Seats: 1 Ann, 2 Mira (hard), 3 Vesper (hard)" in endings[0][1]
    assert len({re.search("Seed: .*", printed)[0] for _, printed in endings}) == 1
    reviewed = [bool(re.search(r", seat \d \(", printed)) for _, printed in endings]
    assert reviewed == [True, False, False]
    (game,) = json.loads(run("history", "--json").out)
    assert game["result"] == ("won" if game["winner"] == 1 else "lost")
    assert json.loads(run("stats", "--json").out)["rivals"]["hard"]["games"] == 1


@pytest.mark.slow
def test_a_host_with_no_seat_only_serves(tmp_path):
    with hosting(*QUICK_DUEL, "--seats", "open,easy") as host:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/t/[a-z-]+", host.link)
        host.stdin.close()
        with started("join", host.link, "--name", "Bo", home=tmp_path) as guest:
            type_in(guest, "say hello [b]all\x1b[2J", *"d" * 9)
            status, printed = finish(guest)
        assert (status, finish(host)[0]) == (0, 0)
    assert "Bo says: hello [b]all\\x1b[2J" in printed


@pytest.mark.slow
def test_a_killed_host_resumes_at_the_same_link_and_shows_no_cards_meanwhile(run, tmp_path):
    with (
        hosting(*LONG_DUEL, "--seats", "Ann,open") as host,
        started("join", host.link, "--name", "Bo", home=tmp_path) as guest,
    ):
        type_in(host, "d")
        read_until(guest, "Your turn")
        host.kill()
        read_until(guest, "Trying again")
        assert json.loads(run("history", "--json").out) == []
        with started("host", "--resume", "--plain") as again:
            assert again.stdout.readline().strip() == host.link
            read_until(guest, "Connected again")
            type_in(guest, "d")
            assert "You drew a Blank" in read_until(again, "Bo drew a Blank")


@pytest.mark.slow
def test_each_way_of_failing_to_join_is_named(run, tmp_path):
    with hosting(*LONG_DUEL, "--seats", "Ann,easy") as host:
        address = host.link.partition("/t/")[0]
        assert run("join", host.link, "--name", "Bo").refused("full", "--watch")
        assert run("join", f"{address}/t/ant-ant-ant-ant").refused("no table with that code")
        assert run("join", f"{address}/x/t/ant").refused("is not exploding-tui")
        type_in(host, "lock")
        read_until(host, "locked")
        assert run("join", host.link, "--watch").refused("locked")
    assert run("join", f"127.0.0.1:{free_port()}/t/ant").refused("firewall", "network")


@pytest.mark.slow
def test_a_name_that_is_refused_does_not_replace_the_one_that_has_the_seat(run):
    with hosting(*LONG_DUEL, "--seats", "Ann,open,open") as host:
        for name in ("Cy", "Bo"):
            with started("join", host.link, "--name", name) as guest:
                read_until(guest, f"You sit as {name}")
        assert run("join", host.link, "--name", "Bob").refused("full")
        with started("join", host.link) as guest:
            assert guest.stdout.readline().startswith("You sit as Bo.")


@pytest.mark.slow
def test_a_table_that_has_ended_says_so(run):
    port = free_port()
    with hosting(*QUICK_DUEL, "--seats", "easy,easy", port=port) as first:
        assert finish(first)[0] == 0
    assert run("host", "--resume").refused("no unfinished table")
    with hosting(*QUICK_DUEL, "--seats", "open,open", port=port):
        assert run("join", first.link).refused("has ended", "new link")


@pytest.mark.slow
def test_a_table_that_stopped_between_saving_the_last_move_and_its_winner_ends(store):
    with hosting(*QUICK_DUEL, "--seats", "easy,easy") as host:
        ending = finish(host)
    (folder,) = table_folders(store.tables)
    folder.write(replace(folder.read(Lobby), playing=True, winners=[], ended=False))
    with started("host", "--resume", "--plain") as again:
        assert again.stdout.readline().strip() == host.link
        assert finish(again) == ending
    assert saved_tables(store) == ([], {})


def test_some_other_server_is_not_taken_for_a_table(run):
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as other:
        Thread(target=other.handle_request, daemon=True).start()
        refusal = run("join", f"127.0.0.1:{other.server_port}/t/ant")
    assert (refusal.status, "is not exploding-tui" in refusal.err) == (2, True)


@pytest.mark.slow
def test_a_person_can_chat_out_of_turn_and_leaves_to_a_bot(tmp_path):
    with hosting(*LONG_DUEL, "--seats", "Ann,open") as host:
        join = (COMMAND, "join", host.link, "--name", "Bo", "--plain")
        with Terminal(*join, env={"EXPLODING_TUI_HOME": str(tmp_path)}) as guest:
            guest.wait_for("One move a line")
            guest.send("d\r")
            guest.wait_for("It is not your move")
            guest.send("say good luck\r")
            read_until(host, "Bo says: good luck")
            guest.send("\x03")
            assert guest.wait_for_exit() == 0
        read_until(host, "Bo has left, and a bot plays on")
        type_in(host, "d")
        assert read_until(host, "Bo drew")


@pytest.mark.slow
def test_a_table_reopens_on_another_ssh_port_if_its_own_is_taken(store):
    with hosting(*LONG_DUEL, "--seats", "Ann,open") as host:
        type_in(host, "q")
    port = saved_tables(store).unfinished[0].listen.usual_ssh_port
    with (
        bind("127.0.0.1", None, usual=port),
        started("host", "--resume", "--plain") as again,
    ):
        assert again.stdout.readline().strip() == host.link


def kill(victim, host, how=signal.SIGKILL):
    """It returns once the server has gone, as it does with its host."""
    (server,) = map(int, Path(f"/proc/{host.pid}/task/{host.pid}/children").read_text().split())
    with os.fdopen(os.pidfd_open(server)) as ending:
        os.kill({"host": host.pid, "server": server}[victim], how)
        assert select([ending], [], [], PATIENCE)[0]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="finds the server through /proc")
@pytest.mark.parametrize("victim", ["host", "server"])
def test_a_host_killed_just_after_the_game_still_hands_out_the_result(run, tmp_path, victim):
    with hosting(*WHOEVER_BEGINS_LOSES, "--seats", "Ann,open") as host:
        with started("join", host.link, "--name", "Bo", home=tmp_path) as guest:
            read_until(guest, "One move a line")
        read_until(host, "Bo is away")
        type_in(host, "d")
        read_until(host, "Seed:")
        kill(victim, host)
    with started("host", "--resume", "--plain") as again:
        assert again.stdout.readline().strip() == host.link
        kill(victim, again)
    with started("host", "--resume", "--plain") as again:
        assert again.stdout.readline().strip() == host.link
        with started("join", host.link, home=tmp_path) as guest:
            status, printed = finish(guest)
    assert (status, "You finished with" in printed) == (0, True)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="finds the server through /proc")
@pytest.mark.parametrize("how", ["SIGKILL", "SIGHUP", "SIGTERM", "SIGINT", "y", "e"])
def test_only_its_hosts_own_choice_ends_a_series(store, how):
    table = (*WHOEVER_BEGINS_LOSES, "--seats", "Ann,easy", "--turn-seconds", "0.1")
    listen = ("--host", "127.0.0.1", "--port", str(free_port()))
    with Terminal(COMMAND, "host", *table, *listen) as host:
        host.wait_for("Start")
        host.send("\r")
        host.wait_for("Game over")
        if how.startswith("SIG"):
            kill("host", host.process, getattr(signal, how))
        else:
            host.send("q")
            host.wait_for("End the series")
            host.send(how)
            assert host.wait_for_exit() == 0
    if how == "y":  # one more game by lines does not end it either
        with started("host", "--resume", "--plain") as again:
            assert finish(again)[0] == 0
    scores = [len(table.winners) for table in saved_tables(store).unfinished]
    assert scores == {"e": [], "y": [2]}.get(how, [1])


@pytest.mark.slow
def test_resume_names_the_damaged_tables_and_opens_an_older_one_by_its_code(run, store):
    links = []
    for _ in range(3):
        with hosting(*LONG_DUEL, "--seats", "Ann,open") as host:
            links.append(host.link)
            type_in(host, "q")
            finish(host)
    oldest, older, damaged = (link.rpartition("/")[2] for link in links)
    (store.tables / damaged / "table.json").write_text("{")
    with started("host", "--resume", "--plain") as again:
        assert again.stdout.readline().strip() == links[1]
        assert damaged in again.stderr.readline()
        assert f"{oldest} (Ann, before any game)" in again.stderr.readline()
    with started("host", "--resume", oldest.upper().replace("-", " "), "--plain") as again:
        assert again.stdout.readline().strip() == links[0]
    assert run("host", "--resume", damaged).refused(damaged, "damaged")
    assert run("host", "--resume", "ant-ant-ant-ant").refused(oldest, older)


@pytest.mark.slow
def test_away_seconds_off_means_never(store):
    with hosting(*LONG_DUEL, "--seats", "Ann,open", "--away-seconds", " OFF"):
        assert saved_tables(store).unfinished[0].clocks.away_limit == inf


@pytest.mark.slow
def test_a_second_club_on_one_folder_is_refused(run):
    with serving():
        assert run("serve", "--port", free_port()).refused("already running")


@pytest.mark.slow
def test_lines_from_a_pipe_are_heeded_in_the_lobby(tmp_path):
    with (
        hosting(*LONG_DUEL, "--seats", "open,open,open") as host,
        started("join", host.link, "--name", "Bo", home=tmp_path) as guest,
    ):
        type_in(guest, "strat", "say hello", "name Bea", "start")
        assert "Bo says: hello" in read_until(guest, "Seats: 1 Bea")
