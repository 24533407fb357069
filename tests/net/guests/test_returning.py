"""A guest whose line stalls or ends, and who then comes back."""

from contextlib import asynccontextmanager
from datetime import datetime
from zoneinfo import ZoneInfo

import aiohttp
import asyncssh
import pytest

from exploding_tui.engine.modes import Choices
from exploding_tui.match.online.listen import Listen
from exploding_tui.match.online.lobby import Lobby
from exploding_tui.net.client.club_client import ClubClient
from exploding_tui.net.guests import pool, ssh
from exploding_tui.net.server.server import Server
from exploding_tui.protocol.room import Chair
from exploding_tui.ui.guest.place import last_place
from tests.net.guests.line import line_to
from tests.net.guests.test_ssh import DOWN, terminal
from tests.net.party import CODE
from tools.harness.hosting import QUICK_DUEL, free_port, hosting

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::UserWarning")]
UP, END, ESCAPE = "\x1b[A", "\x1b[F", "\x1b"
SETTINGS, HISTORY = f"{END}\r", f"{END}{UP}{UP}\r"


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


@asynccontextmanager
async def club(home, most_guests=10):
    server = Server(home, Listen("127.0.0.1", 0, ssh_port=0), None, most_guests)
    server.port = server.listen.usual_ssh_port
    await server.start()
    try:
        yield server
    finally:
        await server.stop()


@asynccontextmanager
async def at_the_menu(server, key, **options):
    async with terminal(server.port, key=key, **options) as guest:
        await guest.sees("Statistics")
        yield guest


async def leave_a_name_half_typed(server, key):
    async with at_the_menu(server, key) as guest:
        guest.send(f"{SETTINGS}\r")
        await guest.sees("What is your name?")
        guest.send("Half a na")
        await guest.sees("Half a na")


async def drawn(page, text):
    async for message in page:
        if text in message.data:
            return
    raise AssertionError(f"never saw {text}")


async def sit(guest, name):
    await guest.sees("What is your name?")
    guest.send(f"{name}\r")
    await guest.sees(f"{name} (you)")


async def test_a_new_terminal_is_set_up_and_shown_all_that_the_old_one_had(home):
    async with club(home) as server:
        await leave_a_name_half_typed(server, key := new_key())
        async with terminal(server.port, key=key) as guest:
            await guest.sees("Half a na")
            assert guest.output.startswith(b"\x1b[?1049h")
            assert b"\x1b[?1006h" in guest.output
            guest.send("me")
            assert await guest.sees("Half a name")


async def test_a_paste_that_was_cut_short_does_not_swallow_the_next_keys(home):
    async with club(home) as server:
        async with at_the_menu(server, key := new_key()) as guest:
            guest.send(f"{DOWN}\x1b[200~cut sho")
            await guest.sees("▶ Party")
        async with at_the_menu(server, key) as guest:
            guest.send(DOWN)
            assert await guest.sees("▶ Puzzles")


async def test_the_process_kept_longest_gives_way_to_a_newcomer(home):
    first, second = new_key(), new_key()
    async with club(home, most_guests=2) as server:
        for key in (first, second):
            await leave_a_name_half_typed(server, key)
        async with at_the_menu(server, new_key()), terminal(server.port, key=second) as kept:
            assert await kept.sees("Half a na")
        async with at_the_menu(server, first) as guest:
            assert "Half a na" not in guest.text


async def test_a_process_is_not_kept_for_ever_and_an_empty_folder_goes_with_it(home, monkeypatch):
    monkeypatch.setattr(pool, "SECONDS_KEPT", 0)
    async with club(home) as server:
        await leave_a_name_half_typed(server, new_key())
        await server.guests.see_off("Nobody is left.", seconds=None)
    assert list((home / "guests").iterdir()) == []


async def open_another_game_after_tactics(home, key, keys):
    async with club(home) as server, at_the_menu(server, key) as guest:
        guest.send(f"{DOWN * 3}\r")
        await guest.sees("YOUR TURN")
        guest.send("f")
        await guest.sees("You saw")
        guest.send(ESCAPE)
        await guest.sees("Continue")
        guest.send(f"\x1b[H{DOWN}{keys}")
        await guest.sees("YOUR TURN")


async def test_a_new_process_opens_the_same_deal_even_before_its_first_move(home, open_store):
    await open_another_game_after_tactics(home, key := new_key(), f"{DOWN * 3}\r")
    store = open_store(next((home / "guests").iterdir()))
    dealt = last_place(store).game.start
    async with club(home) as server, terminal(server.port, key=key) as guest:
        await guest.sees("YOUR TURN")
        assert "You saw" not in guest.text
        guest.send("f")
        await guest.sees("You saw")
    played = store.games.open(store.games.ids()[0]).record
    assert len(store.games.ids()) == 2
    assert (played.seed, played.origin) == (dealt.seed, "random")


async def test_a_new_process_opens_the_dailys_puzzle_even_before_its_first_move(home, open_store):
    await open_another_game_after_tactics(home, key := new_key(), f"{DOWN * 4}\r\r")
    store = open_store(next((home / "guests").iterdir()))
    dealt = last_place(store).game.start
    async with club(home) as server, terminal(server.port, key=key) as guest:
        await guest.sees("YOUR TURN")
        assert "easy puzzle" in guest.text
        assert "You saw" not in guest.text
    reopened = last_place(store).game.start
    assert (reopened.seed, reopened.origin) == (dealt.seed, "puzzle")


@pytest.mark.parametrize(
    ("given", "zone"),
    [("Asia/Calcutta", "Asia/Kolkata"), (":Pacific/Apia", "Pacific/Apia"), ("../../x", "UTC")],
)
async def test_history_is_in_the_guests_time_zone_or_says_utc(home, open_store, given, zone):
    async with club(home) as server, at_the_menu(server, new_key(), env={"TZ": given}) as guest:
        guest.send(f"{DOWN * 3}\r")
        await guest.sees("YOUR TURN")
        guest.send("f")
        await guest.sees("You saw")
        guest.send(ESCAPE)
        await guest.sees("Continue")
        guest.send(HISTORY)
        started = open_store(next((home / "guests").iterdir())).games.all()[0].started
        await guest.sees(f"{datetime.fromtimestamp(started, ZoneInfo(zone)):%Y-%m-%d %H:%M}")
        await guest.sees("1 game")
        assert ("times in UTC" in guest.text) == (zone == "UTC")


@asynccontextmanager
async def table_with_ann(web_port=None):
    """Gives its SSH port, its code, and the screen of its first guest."""
    port = free_port()
    with hosting(
        *QUICK_DUEL, "--seats", "open,open,open", "--ssh-port", port, port=web_port
    ) as host:
        code = host.link.rpartition("/")[2]
        async with terminal(port, code) as ann:
            await sit(ann, "Ann")
            yield port, code, ann


async def test_a_guest_who_is_gone_shows_as_away_and_returns_to_the_chat_and_their_line():
    async with table_with_ann() as (port, code, ann):
        async with terminal(port, code, key := new_key()) as bo:
            await sit(bo, "Bo")
            bo.send("mhello\rmunsent")
            await bo.sees("unsent")
        await ann.sees("Bo is away")
        async with terminal(port, code, key) as bo:
            await bo.sees("hello")
            await ann.sees("Bo is back")
            bo.send(" no more\r")
            assert await ann.sees("unsent no more")


@pytest.mark.parametrize("term", ["xterm", None], ids=["screen", "lines"])
async def test_a_stalled_line_shows_as_away_and_the_session_goes_on(term):
    async with (
        table_with_ann() as (port, code, ann),
        line_to(port) as line,
        terminal(line.port, code, term=term) as bo,
    ):
        await (sit(bo, "Bo") if term else bo.sees("You sit as"))
        line.stall()
        await ann.sees("is away")
        line.resume()
        await ann.sees("is back")
        bo.send("mstill here\r" if term else "say still here\n")
        assert await ann.sees("still here")


async def test_a_stalled_page_shows_as_away_and_keeps_its_socket():
    async with (
        table_with_ann(web_port := free_port()) as (_, code, ann),
        line_to(web_port) as line,
        aiohttp.ClientSession() as http,
        http.ws_connect(f"http://127.0.0.1:{line.port}/t/{code}/page") as page,
    ):
        await drawn(page, "your name")
        await page.send_json(["sit", "Bo"])
        await drawn(page, "(you)")
        line.stall()
        await ann.sees("Bo is away")
        await page.send_json(["say", "still here"])
        line.resume()
        await ann.sees("Bo is back")
        assert await ann.sees("still here")


async def test_a_line_that_is_given_up_still_gets_its_terminal_back(home, monkeypatch):
    async with club(home) as server, line_to(server.port) as line, terminal(line.port) as guest:
        await guest.sees("Statistics")
        monkeypatch.setattr(ssh, "QUIET_SECONDS", 0.1)
        monkeypatch.setattr(ssh, "CLOSE_SECONDS", 0.2)
        line.stall()
        await server.guests.see_off("Nobody is left.", seconds=None)
        line.resume()
        ended = await guest.process.wait()
    assert b"\x1b[?1049l" in ended.stdout
    assert b"log in again" in ended.stdout


async def test_wrong_codes_never_lock_out_a_guest_who_has_been_at_the_table(home, store):
    key, jar = new_key(), aiohttp.CookieJar(unsafe=True)

    async def page_status(server, code, cookies=None):
        async with aiohttp.ClientSession(cookie_jar=cookies) as http:
            return (await http.get(f"{server.listen.own_address}/t/{code}")).status

    async with club(home) as server:
        tables = ClubClient(server.listen.own_address)
        code, other = [(await tables.open_table(store, "Ann", False)).code for _ in range(2)]
        async with terminal(server.port, code, key) as bo:
            await sit(bo, "Bo")
        await page_status(server, code, jar)
        async with aiohttp.ClientSession(cookie_jar=jar) as http:
            page = await http.ws_connect(f"{server.listen.own_address}/t/{code}/page")
            await drawn(page, "your name")
            await page.send_json(["sit", "Cy"])
            await drawn(page, "(you)")
    async with club(home) as server:
        for _ in range(20):
            await page_status(server, "ant-ant-ant-ant")
        assert await page_status(server, code) == 429
        assert await page_status(server, other, jar) == 429
        assert await page_status(server, code, jar) == 200
        async with terminal(server.port, code.upper(), key) as bo:
            assert await bo.sees("Bo (you)")


async def test_a_full_server_lets_a_guest_back_to_their_table(home):
    key = new_key()
    async with club(home, most_guests=1) as server:
        choices = Choices(mode="party", players=2)
        server.club.open_table(Lobby(code=CODE, choices=choices, chairs=[Chair()] * 2))
        async with terminal(server.port, CODE, key) as guest:
            await guest.sees("What is your name?")
            guest.send("Bo\r")
            await guest.sees("Bo (you)")
        await server.guests.see_off("Gone.", seconds=0)
        async with at_the_menu(server, new_key()):
            async with terminal(server.port, CODE, new_key()) as stranger:
                assert await stranger.sees("this server is full")
            async with terminal(server.port, CODE, key) as guest:
                assert await guest.sees("Bo (you)")
