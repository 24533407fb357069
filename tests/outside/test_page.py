"""The page at a keyboard, in headless Chromium."""

import re
import subprocess
from datetime import datetime
from http.client import HTTPConnection
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.outside.proxy import tls_proxy
from tools.harness.hosting import QUICK_DUEL, free_port, hosting, serving
from tools.harness.terminal import COMMAND


def choose(visitor, row):
    visitor.page.mouse.click(*visitor.point_at(row))
    visitor.sees(f"▶ {row}")
    visitor.press("Enter")


def test_each_visitor_plays_a_game_of_their_own_with_no_click_first(club, device):
    first = device().open(club)
    first.press("ArrowDown", "ArrowDown", "Enter")
    first.sees("0 of 22 solved")
    first.press("ArrowDown", "ArrowDown", "Enter")
    expect(first.prompt).to_contain_text(re.compile("YOUR TURN.*Hand: .*Skip"))
    first.press("s")
    expect(first.log).to_contain_text("Skip")
    first.press("d")
    first.sees("Your rating: 844")

    second = device().open(club)
    choose(second, "Puzzles")
    second.sees("0 of 22 solved")

    first.press("q")
    first.is_told("Thanks for playing")
    first.press("Enter")
    first.sees("Settings")
    assert all(url.startswith(f"{club}/") for url in first.requests)


def test_something_shows_while_it_loads(club, device):
    visitor = device()
    visitor.page.route("**/*.js", lambda route: route.abort())
    visitor.page.goto(club)
    assert visitor.is_told("Shuffling…")


def test_the_browser_keeps_its_own_keys_and_pasting_adds_to_the_box(club, device):
    visitor = device(permissions=["clipboard-read", "clipboard-write"]).open(club)
    visitor.page.evaluate("""() => {
        window.taken = [];
        const note = (event) => setTimeout(() => event.defaultPrevented && taken.push(event.key));
        addEventListener("keydown", note, true);
    }""")
    visitor.press("Control+c", "Control+q", "Control+r", "Control+l", "F5", "Control+-", "End")
    visitor.page.mouse.click(1, 1)  # beside the terminal
    visitor.press("Enter")
    visitor.sees("Your name")
    assert visitor.page.evaluate("taken")[0] == "End"
    visitor.press("Enter")
    visitor.sees("What is your name?")
    visitor.page.evaluate("navigator.clipboard.writeText('ë Ray')")
    visitor.press("Z", "o", "Control+v")
    visitor.sees("Zoë Ray")


def test_the_light_theme_reaches_the_edges_of_the_window(club, device):
    visitor = device().open(club)
    visitor.press("Control+p")
    visitor.sees("Search for commands")
    visitor.press(*"Theme", "Enter")  # not a click: the rows move with each letter
    for part in ("html", ".xterm-viewport"):
        expect(visitor.page.locator(part)).to_have_css("background-color", "rgb(250, 245, 234)")


def at_a_new_table(visitor):
    choose(visitor, "Tables")
    visitor.sees("Open a private table")
    visitor.press("Enter")
    visitor.sees("What do the others call you?")
    visitor.press("A", "n", "n", "Enter")
    visitor.sees("Ann (you)")
    return visitor


def test_the_address_follows_the_table_whose_link_is_copied(club, device):
    visitor = at_a_new_table(device(permissions=["clipboard-read", "clipboard-write"]).open(club))
    expect(visitor.page).to_have_url(re.compile("/t/[a-z-]+$"))
    assert visitor.page.evaluate(
        "async () => (await fetch(document.querySelector('link[rel=icon]').href)).ok"
    )
    visitor.press("c")
    visitor.is_told("Copied.")
    assert visitor.page.evaluate("navigator.clipboard.readText()") == visitor.page.url
    visitor.page.reload()
    visitor.sees("Ann (you)")
    visitor.press("Escape")
    visitor.sees("Leave the table?")
    visitor.press("y")
    expect(visitor.page).to_have_url(f"{club}/")


def test_an_emoji_in_chat_takes_the_two_cells_that_the_app_left_for_it(club, device):
    visitor = at_a_new_table(device().open(club))
    visitor.press("m")
    emoji = ["😀", "🥹", "❤️", "👍🏽", "👨\u200d👩\u200d👧", "🇫🇷"]

    def every_other_cell_from(text):
        x, y = visitor.sees(text)
        cell = "terminal.buffer.active.getLine(given.y).getCell(given.x).getChars()"
        columns = range(x + len(text), x + len(text) + 2 * len(emoji) + 1, 2)
        return [visitor.terminal(cell, {"x": column, "y": y}) for column in columns]

    visitor.terminal("terminal.paste(given)", f"one {''.join(emoji)}two")
    visitor.sees("two")
    assert every_other_cell_from("one ") == [*emoji, "t"]
    visitor.press("Enter")
    visitor.sees("Ann: one")
    assert every_other_cell_from("one ") == [*"😀🥹❤👍👨", "🇫🇷", "t"]  # the chat draws plain ones


def test_the_terminal_is_drawn_as_text_since_firefox_may_spoil_a_canvas(club, device):
    visitor = device().open(club)
    expect(visitor.page.locator(".xterm-rows")).to_contain_text("Puzzles")
    expect(visitor.page.locator("canvas")).to_have_count(0)


def test_audio_that_the_browser_has_suspended_is_resumed_by_the_next_key(club, device):
    visitor = device()
    visitor.page.add_init_script("""window.AudioContext = class extends AudioContext {
        constructor() { super(); window.audio = this; }
    }""")
    visitor.open(club).press("ArrowDown")
    visitor.page.evaluate("audio.suspend()")
    visitor.press("ArrowDown")
    visitor.page.wait_for_function("() => audio.state === 'running'")


def test_history_is_in_the_browsers_time_zone(club, device, home, open_store):
    visitor = device(timezone_id="Asia/Kathmandu").open(club)
    choose(visitor, "Tactics")
    visitor.sees("YOUR TURN")
    visitor.press("f")
    visitor.sees("saw")
    visitor.press("Escape")
    choose(visitor, "History")
    started = open_store(next((home / "guests").iterdir())).games.all()[0].started
    assert visitor.sees(f"{datetime.fromtimestamp(started, ZoneInfo('Asia/Kathmandu')):%d %H:%M}")


def test_on_plain_http_a_copy_is_claimed_only_once_it_has_worked(device):
    url = f"http://cards.test:{(port := free_port())}"
    with hosting(*QUICK_DUEL, "--seats", "open,open", "--public-url", url, port=port) as host:
        visitor = device().open(host.link, "What is your name?")
        visitor.press("B", "o", "Enter")
        visitor.sees("Bo (you)")
        visitor.press("c")
        expect(visitor.page.get_by_role("textbox", name="Text to copy")).to_have_value(host.link)
        visitor.page.evaluate("() => { document.execCommand = () => false }")
        visitor.button("Copy").click()
        visitor.is_told("would not copy it")
        expect(visitor.page.get_by_text("Copied.")).to_have_count(0)
        visitor.page.evaluate("delete document.execCommand")
        visitor.button("Copy").click()
        visitor.is_told("Copied.")
        visitor.press("m", "Control+v", "Enter")
        expect(visitor.log).to_contain_text(host.link)


def test_a_guest_who_is_waited_for_gets_the_bell_and_the_title_through_tls(device, tmp_path):
    port = free_port()
    with (
        tls_proxy(tmp_path, behind=port) as (url, _),
        hosting(
            "party", "--seats", "open,easy", "--seed", 1, "--public-url", url, port=port
        ) as host,
    ):
        visitor = device(ignore_https_errors=True).open(host.link, "What is your name?")
        visitor.page.evaluate("() => { navigator.vibrate = () => (window.rung = true) }")
        visitor.press("B", "o", "Enter")
        expect(visitor.page).to_have_title(re.compile("Your move!"))
        visitor.press("?")
        expect(visitor.page).to_have_title("Exploding")
        assert visitor.page.evaluate("window.rung")
        assert [cookie["secure"] for cookie in visitor.page.context.cookies()] == [True]


def test_strangers_and_one_guest_too_many_are_refused_clearly(device):
    with serving("--max-guests", 1, port=(port := free_port())) as club:
        first, second = device().open(club.address), device()
        assert second.page.goto(f"http://elsewhere.test:{port}").status == 403
        second.is_told("does not go by that name")
        assert second.page.goto(f"{club.address}/t/ant-ant-ant-ant").status == 404
        second.is_told("no table with that code")
        second.page.goto(club.address)
        second.is_told("full, with 1 guest")
        first.press("q")
        first.is_told("Thanks for playing")
        second.button("Try again").click()
        second.sees("Puzzles")


def test_another_site_cannot_start_a_game(club):
    connection = HTTPConnection(club.removeprefix("http://"))
    connection.request("GET", "/ws", headers={"Origin": "http://elsewhere.test"})
    response = connection.getresponse()
    assert (response.status, b"another site" in response.read()) == (403, True)


def test_a_port_in_use_is_bad_input(club, tmp_path, monkeypatch):
    monkeypatch.setenv("EXPLODING_TUI_HOME", str(tmp_path / "another"))
    command = [COMMAND, "serve", "--port", club.rpartition(":")[2]]
    second = subprocess.run(command, capture_output=True, text=True)
    assert (second.returncode, second.stdout, len(second.stderr.splitlines())) == (2, "", 1)
    assert "--port" in second.stderr


def test_a_guest_can_save_only_so_many_games(club, device, home):
    visitor = device().open(club)
    choose(visitor, "Custom game")
    visitor.sees("s Save")
    (games := next((home / "guests").iterdir()) / "games").mkdir(exist_ok=True)
    for number in range(100):
        (games / f"game {number}.toml").write_text('mode = "party"')
    visitor.press("s", "X", "Enter")
    visitor.sees("A guest can save 100 games")
    assert len(list(games.iterdir())) == 100
