"""The lobby, against a real server on loopback."""

import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest
import segno

from exploding_tui.engine.modes import Choices
from exploding_tui.net.client.joining import hello_for, returning_hello
from exploding_tui.net.links import Link, ssh_line
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import Chair, Endpoints
from exploding_tui.ui.kit.requests import Resume, SitAt
from exploding_tui.ui.online.standings import Scoreboard
from tests.ui.company import CODE, SUDDEN_DEATH, evening, hello
from tests.ui.driving import LARGE, SMALL, make_app, playing

PARTY = Choices(mode="party", players=4)
LINK = f"http://192.168.1.20:8765/t/{CODE}"


@pytest.fixture
def dead_link():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield Link(f"http://127.0.0.1:{unheard.getsockname()[1]}", CODE)


async def test_it_shows_each_way_in(store, tmp_path):
    async with evening(tmp_path, PARTY) as night, night.joined(store, "Ann") as you:
        await you.sees(f"exploding-tui join {LINK}", f"ssh -p 2222 {CODE}@192.168.1.20")
        await you.press("a", "c")
        await you.sees(f"{CODE}@10.8.0.3")
        assert you.app.clipboard == f"http://10.8.0.3:8765/t/{CODE}"


@pytest.mark.parametrize(("ascii_only", "size"), [(False, SMALL), (True, LARGE)])
async def test_the_qr_code_is_the_link_dark_on_light(store, tmp_path, ascii_only, size):
    async with (
        evening(tmp_path, PARTY) as night,
        night.joined(store, "Ann", size=size, ascii=ascii_only) as you,
    ):
        await you.press("v")
        shades, rows = {"#000000": "1", "#ffffff": "0"}, []
        for strip in you.app.screen._compositor.render_strips()[1:-1]:
            cells = [(char, segment.style) for segment in strip for char in segment.text]
            for half in ("▀█",) if ascii_only else ("▀█", "▄█"):
                seen = (style.color if char in half else style.bgcolor for char, style in cells)
                row = "".join(shades.get(colour.triplet.hex, "") for colour in seen)
                rows.append(row[::2] if ascii_only else row)
        modules = segno.make_qr(LINK, error="L").matrix_iter(border=4)
        assert "\n".join("".join(map(str, row)) for row in modules) in "\n".join(rows)


async def test_a_saved_game_is_offered_beside_the_mode_that_has_taken_its_name(store, tmp_path):
    store.custom_games.save("mayhem", Choices(mode="party", players=2, deal=3))
    async with evening(tmp_path, PARTY) as night, night.joined(store, "Ann") as you:
        await you.press("right")
        await you.sees("Mayhem")
        assert night.lobby.rules.mode == "mayhem"
        await you.press("left")
        await you.until(lambda: night.lobby.rules.mode == "party")
        await you.sees("Party")
        await you.press("left")
        await you.sees("own: mayhem")
        assert (night.lobby.rules.mode, night.lobby.rules.deal) == ("party", 3)


async def test_the_owner_sets_the_table(store, tmp_path):
    store.custom_games.save("Duel", Choices(mode="party", players=2, deal=3))
    async with evening(tmp_path, PARTY) as night, night.joined(store, "Ann") as you:
        lobby = night.lobby
        await you.press("left")
        await you.sees("Duel")
        assert (lobby.rules.deal, len(lobby.chairs)) == (3, 2)
        await you.press("down", "right")
        await you.sees("3 Nobody yet")
        await you.press("down", "right")
        await you.until(lambda: lobby.goal.games == 1)
        await you.press("down", "right")
        await you.sees("2 Bot")
        assert lobby.chairs == [Chair("Ann"), Chair(bot="easy"), Chair()]
        await you.press("r", "right", *["down"] * 3, "right", "down", "right")
        await you.until(lambda: not lobby.hints)
        assert (lobby.clocks.nope, lobby.locked) == (2, True)
        await you.press("escape", "enter")
        await you.sees("YOUR TURN")
        assert "Hint" not in you.text


async def test_a_guest_only_reads_and_chats(store, tmp_path):
    async with evening(tmp_path, PARTY) as night:
        ann = await night.friend("Ann")
        async with night.joined(store, "Bo") as you:
            await you.press("right", "enter", "r", "right", "escape", "m", *"q[/]r", "enter")
            await ann.until(lambda client: client.chat)
            await you.sees("Bo: q[/]r", "Waiting for Ann")
            assert (night.lobby.choices, night.lobby.games, you.notices) == (PARTY, 0, [])
            assert "‹" not in you.text


async def test_the_owner_removes_a_guest(store, tmp_path):
    async with evening(tmp_path, PARTY) as night, night.joined(store, "Ann") as you:
        await night.friend("Bo")
        await you.sees("Bo has sat down")
        await you.press("g", "down", "down", "enter", "enter")
        assert len(night.lobby.members) == 2
        await you.press("g", "down", "down", "enter", "y")
        await you.sees("Bo has gone")
        await you.press("g", "down", "down")
        await you.sees("Let Bo back in")
        await you.press("enter")
        await you.until(lambda: not night.lobby.removed)


async def test_the_owner_unlocks_the_table_during_a_game(store, tmp_path):
    async with evening(tmp_path, PARTY) as night, night.joined(store, "Ann") as you:
        await you.press("g", "down", "enter")
        await you.sees("locked")
        await you.press("enter")
        await you.sees("YOUR TURN")
        await you.press("g", "down", "enter")
        await you.until(lambda: not night.lobby.locked)


async def test_a_guest_changes_their_name_and_comes_back_under_it(store, tmp_path):
    async with evening(tmp_path, PARTY) as night:
        await night.friend("Ann")
        async with night.joined(store, "Bo") as you:
            await you.press("g", "down", "enter")
            await you.type("Bea")
            await you.sees("2 Bea (you)")
            again = hello_for(store, night.link)
            assert (again.name, again.token) == ("Bea", hello("Bo").token)


async def test_a_reload_keeps_a_watcher_watching_and_one_who_sat_down_seated(store, tmp_path):
    async with evening(tmp_path, PARTY) as night:
        await night.friend("Ann")
        async with night.joined(store, "Bo", watch=True) as you:
            assert returning_hello(store, night.link).watch
            await you.press("enter")
            await you.sees("2 Bo (you)")
            for again in (returning_hello(store, night.link), hello_for(store, night.link)):
                assert (again.watch, again.token) == (False, hello("Bo").token)


async def test_one_who_lost_and_comes_back_sees_that_they_lost_and_has_the_story(store, tmp_path):
    async with evening(tmp_path, SUDDEN_DEATH) as night:
        ann = await night.friend("Ann")
        await night.friend("Bo")
        ann.send(wire.Start())
        await ann.draws()
        await ann.until(lambda client: client.room.winners)
        await ann.vanish()
        async with night.joined(store, "Ann") as you:
            await you.sees("Bo wins game 1!", "Story", "Replay")
            assert you.app.screen.query_one(Scoreboard).model.verdict.banner == "BOOM"


@pytest.mark.parametrize(
    ("doors", "lines"),
    [
        (Endpoints(("http://10.0.0.2:1", "http://127.0.0.1:1"), 22, "key-1"), ["10.0.0.2", None]),
        (Endpoints(("http://127.0.0.1:1",), 22, "key-1"), ["127.0.0.1"]),
        (Endpoints(("https://a.example", "http://127.0.0.1:1"), 22, proxied=True), [None, None]),
    ],
)
def test_the_ssh_line_is_shown_only_where_it_would_work(doors, lines):
    room = SimpleNamespace(doors=doors, code=CODE, links=doors.addresses)
    wanted = [host and f"ssh -p 22 -o HostKeyAlias=key-1 {CODE}@{host}" for host in lines]
    assert [ssh_line(room, link) for link in room.links] == wanted


async def test_a_removed_guest_is_told_at_the_menu(store, tmp_path):
    async with evening(tmp_path, PARTY) as night:
        ann = await night.friend("Ann")
        async with night.joined(store, "Bo") as you:
            ann.send(wire.Remove("Bo"))
            await you.until(lambda: you.screen == "Menu")
            assert you.notices == ["The owner has removed you from this table."]


async def test_a_spectator_sits(store, tmp_path):
    async with evening(tmp_path, PARTY) as night:
        await night.friend("Ann")
        async with night.joined(store, "Bo", watch=True) as you:
            await you.sees("Watching: Bo")
            await you.press("enter")
            await you.sees("2 Bo (you)")


@pytest.mark.slow
async def test_a_game_ends_in_the_lobby_with_its_story_and_a_rematch(store, tmp_path):
    async with evening(tmp_path, SUDDEN_DEATH) as night, night.joined(store, "Ann") as you:
        await night.friend("Bo")
        await you.press("enter")
        await you.sees("YOUR TURN")
        await you.press("d")
        await you.sees("Bo wins game 1!", "Go on")
        await you.press("enter")
        await you.sees("Rematch")
        await you.press("s", "enter")
        await you.sees("Bo wins!")
        await you.press("escape", "w")
        await you.sees("Ann's view")
        await you.press("escape", "enter")
        await you.sees("game 2")
    async with playing(store, opening=Resume(store.games.all()[0].id)) as you:
        await you.until(lambda: you.screen == "Result")
        await you.press("enter")
        assert (you.screen, len(store.games.all())) == ("Result", 1)
        assert "Rematch" not in you.text


async def test_join_ends_the_program_if_nothing_answers(store, dead_link):
    app = make_app(store, opening=SitAt(dead_link, hello("Bo")))
    assert "firewall" in str(await app.run_async(headless=True))


@pytest.mark.slow
async def test_joining_from_the_menu(store, tmp_path, dead_link):
    async with evening(tmp_path, PARTY) as night, playing(store) as you:
        await you.open("Join a table")
        await you.type("127.0.0.1/t/")
        await you.sees("not a whole link")
        await you.type(str(dead_link))
        await you.type("Bo")
        await you.until(lambda: you.notices)
        assert (you.screen, "firewall" in you.notices[0]) == ("Menu", True)
        await you.open("Join a table")
        await you.type(f"exploding-tui join {night.link}")
        await you.type("Bo")
        await you.sees("1 Bo (you)")


@pytest.mark.slow
async def test_hosting_from_the_menu_and_reopening(store):
    async with playing(store, name="Ann") as you:
        await you.open("Host a table")
        await you.sees("1 Ann (you)")
        await you.press("enter")
        await you.sees("YOUR TURN")
        await you.press("escape")
        await you.sees("host --resume")
        await you.press("y")
        await you.open("Host a table")
        await you.press("r")
        await you.sees("YOUR TURN")


def test_a_local_game_loads_nothing_of_the_network():
    script = """
import sys
import exploding_tui.ui.launch, exploding_tui.ui.terminal_app
import exploding_tui.ui.commands, exploding_tui.ui.screens.menu
import exploding_tui.ui.table.screen, exploding_tui.match.local, exploding_tui.cli.play
heavy = ("aiohttp", "segno", "exploding_tui.net", "exploding_tui.ui.online")
print([name for name in heavy if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
