"""These tests need playwright, and chromium, nginx and ssh on the path."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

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
def club():
    with serving() as server:
        yield server.address
