"""A club's terminal at a keyboard, in headless Chromium."""

import re
import subprocess
from datetime import datetime
from http.client import HTTPConnection
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tools.harness.hosting import free_port, serving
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


def test_a_clubs_table_opens_as_its_page_and_leads_back_to_the_club(club, device):
    visitor = device().open(club)
    choose(visitor, "Tables")
    visitor.sees("Open a private table")
    visitor.press("Enter")
    visitor.sees("What do the others call you?")
    visitor.press("A", "n", "n", "Enter")
    expect(visitor.page).to_have_url(re.compile("/t/[a-z-]+$"))
    expect(visitor.button("Start")).to_be_visible()
    visitor.page.reload()
    visitor.is_told("Ann (you)")
    for name in ("More", "Leave", "Leave the table"):
        visitor.button(name).click()
    visitor.page.get_by_role("link", name="Back to the club").click()
    expect(visitor.prompt).to_contain_text("Tables")


def test_an_emoji_takes_the_two_cells_that_the_app_left_for_it(club, device):
    visitor = device().open(club)
    visitor.press("End", "Enter", "Enter")
    visitor.sees("What is your name?")
    emoji = ["😀", "🥹", "❤️", "👍🏽", "👨\u200d👩\u200d👧", "🇫🇷"]
    visitor.terminal("terminal.paste(given)", f"one {''.join(emoji)}two")
    visitor.sees("two")
    x, y = visitor.sees("one ")
    cell = "terminal.buffer.active.getLine(given.y).getCell(given.x).getChars()"
    columns = range(x + len("one "), x + len("one ") + 2 * len(emoji) + 1, 2)
    assert [visitor.terminal(cell, {"x": column, "y": y}) for column in columns] == [*emoji, "t"]


def test_the_terminal_is_drawn_as_text_since_firefox_may_spoil_a_canvas(club, device):
    visitor = device().open(club)
    expect(visitor.page.locator(".xterm-rows")).to_contain_text("Puzzles")
    expect(visitor.page.locator("canvas")).to_have_count(0)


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
