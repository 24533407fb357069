"""Whole games at a table's page in Firefox and WebKit, at a phone's size and a laptop's.

pip install selenium && xvfb-run python -m tools.drills.browsers [FOLDER FOR PICTURES]

It needs firefox-esr, geckodriver and webkit2gtk-driver. Their windows have a least width, so it
prints the size that each really had.
"""

import shutil
import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tools.harness.hosting import hosting
from tools.harness.terminal import PATIENCE

GAMES = (("party", (390, 844)), ("mayhem", (390, 844)), ("mayhem", (1200, 760)))
MOST_STEPS = 2000
_READY = "[data-sends]:not([aria-disabled], [hidden])"
_STATE = """const { screen, kind } = document.body.dataset;
    if (screen === "ending" || document.querySelector(".curtain")) return screen;
    return document.querySelector("[data-sends][aria-disabled]") ? "" : kind;"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    # Whatever Firefox would fetch for itself goes to a proxy that is not there.
    proxy = {"type": 1, "http": "127.0.0.1", "http_port": 9, "ssl": "127.0.0.1", "ssl_port": 9}
    for name, value in proxy.items():
        options.set_preference(f"network.proxy.{name}", value)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


def click(browser, selector, pick=lambda found: found[-1]):
    """The page may move on between the look and the click."""
    with suppress(WebDriverException):
        if found := browser.find_elements(By.CSS_SELECTOR, selector):
            pick(found).click()
            return True
    return False


def play(browser, link, picture):
    """Gives the kinds of prompt that it answered."""
    wait, rng, kinds = WebDriverWait(browser, PATIENCE, 0.05), Random(0), set()
    browser.get(link)
    name = wait.until(lambda _: browser.find_element(By.ID, "name"))
    name.clear()
    name.send_keys("Zoe", Keys.ENTER)
    for step in range(MOST_STEPS):
        kind = wait.until(lambda _: browser.execute_script(_STATE))
        if kind == "ending":
            return kinds - {"game"}
        if step == 4 and picture:
            browser.save_screenshot(picture)
        kinds.add(kind)
        if kind != "turn" or rng.random() < 0.5:
            for _ in range(3 if kind == "order" else 1):
                click(browser, "#hand button:not(.own-rack):not([aria-pressed=true])", rng.choice)
        for button in (".main", ".danger", ".draw", "[data-key=space]", "[data-key=enter]"):
            if click(browser, f"#bar {button}{_READY}"):
                break
    raise SystemExit("the game did not end")


def main(folder=None):
    for start in (firefox, webkit):
        with start() as browser, TemporaryDirectory() as home:
            Path(home, "settings.toml").write_text('pace = "instant"')
            for seed, (mode, size) in enumerate(GAMES):
                browser.set_window_size(*size)
                table = (mode, "--seats", "open,normal,easy", "--nope-seconds", 0, "--seed", seed)
                with hosting(*table, home=home) as host:
                    picture = folder and f"{folder}/{start.__name__}-{seed}.png"
                    kinds = ", ".join(sorted(play(browser, host.link, picture)))
                    real = browser.execute_script("return `${innerWidth}x${innerHeight}`")
                    print(f"{start.__name__}, {mode} at {real}: finished, after {kinds}")


if __name__ == "__main__":
    main(*sys.argv[1:])
