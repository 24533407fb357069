"""A club's terminal after a reload, a lost connection, or a second window."""

import signal

import pytest
from playwright.sync_api import expect

from tests.outside.test_page import choose
from tests.outside.visitor import Visitor
from tools.harness.hosting import free_port, serving

OFFLINE = "No connection. Trying again…"


def stop_the_clock(visitor):
    visitor.page.clock.pause_at(visitor.page.evaluate("Date.now()") / 1000 + 60)


def is_back(visitor):
    expect(visitor.page.get_by_text(OFFLINE)).to_have_count(0)
    return True


@pytest.fixture
def visitor(device):
    visitor = device()
    visitor.page.clock.install()
    return visitor


def test_a_reload_and_a_restart_keep_the_settings_the_history_and_the_open_game(device):
    with serving(port=(port := free_port())) as club:
        visitor = device().open(club.address)
        visitor.press("End", "Enter", "Enter", "Z", "o", "e", "Enter", "Escape")
        visitor.press("Home", "ArrowDown", "ArrowDown", "ArrowDown", "Enter")
        visitor.sees("YOUR TURN")
        visitor.press("f")
        visitor.sees("saw")
        visitor.page.reload()
        visitor.sees("saw")
        club.terminate()
        visitor.is_told(OFFLINE)
    with serving(port=port):
        assert is_back(visitor)
        expect(visitor.log).to_contain_text("saw")
        visitor.press("Escape", "End", "ArrowUp", "ArrowUp", "Enter")
        visitor.sees("EXPLODING · History")
        visitor.sees("Tactics")
        visitor.press("Escape", "End", "Enter")
        visitor.sees("Zoe")


def test_a_silent_link_is_noticed_and_kept(visitor):
    with serving() as club:
        sockets = []
        visitor.page.on("websocket", lambda socket: sockets.append(socket))
        visitor.open(club.address)
        club.send_signal(signal.SIGSTOP)
        visitor.page.clock.run_for(50_000)
        visitor.is_told(OFFLINE)
        club.send_signal(signal.SIGCONT)
        assert is_back(visitor)
        visitor.press("ArrowDown")
        visitor.sees("▶ Party")
        assert len(sockets) == 1


def test_a_dead_socket_is_replaced_as_soon_as_a_new_request_gets_through(visitor, club):
    """As after a change of network."""
    visitor.open(club).press("ArrowDown")
    visitor.sees("▶ Party")
    visitor.page.evaluate("() => { WebSocket.prototype.send = () => {} }")
    with visitor.page.expect_websocket(timeout=30_000):
        visitor.page.clock.run_for(16_000)
    assert is_back(visitor)
    visitor.sees("▶ Party")


def test_a_reload_keeps_a_custom_game_that_was_never_saved(club, device):
    visitor = device().open(club)
    choose(visitor, "Custom game")
    visitor.sees("s Save")
    visitor.press("s", *"Half")
    visitor.sees("Half")
    before = visitor.text
    visitor.page.reload()
    visitor.sees("Half")
    expect(visitor.page.locator("#cover")).to_be_hidden()
    assert visitor.text == before


def test_the_page_says_why_its_socket_does_not_open(club, device):
    visitor = device()
    visitor.page.add_init_script("""window.WebSocket = class extends WebSocket {
        constructor(url) { super(String(url).replace("/ws", "/refused")); }
    }""")
    visitor.page.route(
        "**/why", lambda route: route.fulfill(content_type="text/plain", body="A <b>proxy</b>.")
    )
    visitor.page.goto(club)
    assert visitor.is_told("A <b>proxy</b>. Trying again…")


@pytest.mark.parametrize("event", ["online", "visibilitychange"])
def test_a_phone_that_wakes_does_not_wait_for_the_next_try(visitor, event):
    with serving(port=(port := free_port())) as club:
        stop_the_clock(visitor.open(club.address))
    visitor.is_told(OFFLINE)
    with serving(port=port):
        visitor.page.dispatch_event("body", event)
        assert is_back(visitor)


def test_the_newer_window_wins_even_if_the_older_was_offline(visitor):
    with serving(port=(port := free_port())) as club:
        stop_the_clock(visitor.open(club.address))
    visitor.is_told(OFFLINE)
    with serving(port=port):
        newer = Visitor(visitor.page.context)
        newer.page.goto(club.address)
        expect(newer.prompt).to_contain_text("Menu")
        visitor.page.clock.resume()
        visitor.is_told("open in another window")
        newer.press("ArrowDown")
        newer.sees("▶ Party")
        visitor.button("Play here instead").click()
        assert newer.is_told("open in another window")
