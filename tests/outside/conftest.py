"""These need playwright and axe-playwright-python, and chromium, nginx and ssh on the path."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.outside.guest import PHONE_HELD_UP, PageGuest, window
from tests.outside.visitor import LAPTOP, Visitor
from tools.harness.hosting import serving

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
ONLY_LOOPBACK = "MAP *.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@pytest.fixture(scope="session")
def browser():
    arguments = [*QUIET, "--no-proxy-server", f"--host-resolver-rules={ONLY_LOOPBACK}"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=arguments)


@pytest.fixture
def device(browser):
    """Makes a browser with cookies of its own, and gives its first window."""
    visitors = []

    def device(kind=LAPTOP, **options):
        visitors.append(Visitor(browser.new_context(**kind | options)))
        return visitors[-1]

    yield device
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def guest(browser, home):
    """Makes a browser with cookies of its own, for a table's page. The bots do not pause."""
    guests = []
    home.mkdir(parents=True, exist_ok=True)
    (home / "settings.toml").write_text('pace = "instant"')

    def guest(size=PHONE_HELD_UP, **options):
        guests.append(PageGuest(browser.new_context(**window(size) | options)))
        return guests[-1]

    yield guest
    for each in guests:
        each.page.context.close()
    assert [error for each in guests for error in each.errors] == []


@pytest.fixture
def club():
    with serving() as server:
        yield server.address


@pytest.fixture
def dealing(tmp_path):
    """The flags for a game in which so many cards are dealt."""

    def dealing(mode, cards):
        (file := tmp_path / "game.toml").write_text(f'mode = "{mode}"\ndeal = {cards}')
        return "--rules", str(file)

    return dealing
