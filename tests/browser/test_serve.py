"""`serve`, end to end in headless Chromium. Needs the web extra, playwright and chromium."""

import os
import shutil
import socket
import subprocess
from http.client import HTTPConnection

import pyte
import pytest
from playwright.sync_api import sync_playwright

from tests.terminal import COMMAND

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture
def scratch(tmp_path):
    (folder := tmp_path / "scratch").mkdir()
    return folder


@pytest.fixture
def port(scratch):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command, env = [COMMAND, "serve", "--port", str(port)], os.environ | {"TMPDIR": str(scratch)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=env, text=True) as server:
        assert f"http://127.0.0.1:{port}" in server.stdout.readline()
        yield port
        server.terminate()
        assert server.wait(20) == 0
    assert list(scratch.iterdir()) == []


@pytest.fixture
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


class Visitor:
    """The page draws on a canvas, so its text is read from what the server sends it."""

    def __init__(self, browser, port):
        self.page = browser.new_page(viewport={"width": 1100, "height": 700})
        self.screen = pyte.Screen(200, 60)
        self.stream = pyte.ByteStream(self.screen)
        self.requests = []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("websocket", self.listen)
        with self.page.expect_websocket():
            self.page.goto(f"http://127.0.0.1:{port}")

    def listen(self, websocket):
        self.websocket = websocket
        websocket.on("framereceived", lambda data: type(data) is bytes and self.stream.feed(data))

    def sees(self, text):
        while text not in "\n".join(self.screen.display):
            self.websocket.wait_for_event("framereceived")
        return True

    def press(self, *keys):
        self.page.focus(".xterm-helper-textarea")
        for key in keys:
            self.page.keyboard.press(key)

    def open_puzzles(self):
        self.sees("Puzzles")
        self.press("ArrowDown", "ArrowDown", "ArrowDown", "Enter")


def test_each_visitor_plays_a_game_of_their_own(port, browser, home):
    first = Visitor(browser, port)
    first.open_puzzles()
    first.sees("0 of 12 solved")
    first.press("Enter")
    first.sees("YOUR TURN")
    first.press("s", "d")
    assert first.sees("You beat the pile")

    second = Visitor(browser, port)
    second.open_puzzles()
    assert second.sees("0 of 12 solved")

    first.press("q")
    first.page.get_by_text("Thanks for playing").wait_for()
    assert list(home.iterdir()) == []
    assert all(url.startswith((f"http://127.0.0.1:{port}/", "data:")) for url in first.requests)


def test_another_site_cannot_start_a_game(port):
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", "/ws", headers={"Origin": "http://elsewhere.example"})
    assert connection.getresponse().status == 403


def test_a_port_in_use_is_bad_input(port):
    second = subprocess.run([COMMAND, "serve", "--port", str(port)], capture_output=True, text=True)
    assert (second.returncode, second.stdout, len(second.stderr.splitlines())) == (2, "", 1)
    assert "--port" in second.stderr
