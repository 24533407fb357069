"""A person at a table's page. They find everything by its role and its name."""

import os
import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tools.harness.terminal import PATIENCE, keep_playing

OVER = re.compile(r"wins? game \d+")
SMALL_PHONE, PHONE_HELD_UP = (320, 568), (390, 844)
PHONE_LYING_DOWN, LAPTOP_WINDOW = (844, 390), (1366, 768)

_WHEN_ASKED = """(patience) => new Promise((resolve) => {
    const end = performance.now() + patience;
    const look = () => {
        const isPaused = document.querySelector("button[data-sends][aria-disabled]");
        const kind = isPaused ? "" : document.body.dataset.kind;
        if (kind || performance.now() > end) resolve(kind);
        else requestAnimationFrame(look);
    };
    look();
})"""
_SPOTS = """(selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility()).length"""
_SPOT = """([selector, index]) => {
    const shown = [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    shown.at(index)?.scrollIntoView({ block: "nearest" });
    const box = shown.at(index)?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
_MISFITS = """() => [...document.querySelectorAll("button, summary, input")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .filter((each) => {
        const box = each.getBoundingClientRect();
        const scrolls = each.closest(".sheet, .lobby, #hand, .welcome");
        const isBelow = !scrolls && box.bottom > innerHeight + 0.5;
        const isOff = box.left < 0 || box.right > innerWidth + 0.5 || isBelow;
        return isOff || Math.min(box.width, box.height) < 43.5;
    })
    .map((each) => each.outerHTML)"""


def window(size):
    touch = size[0] < 900
    return {"viewport": {"width": size[0], "height": size[1]}, "has_touch": touch}


class PageGuest:
    def __init__(self, context):
        self.page = page = context.new_page()
        page.set_default_timeout(PATIENCE * 1000)
        self.errors, self.requests, self.sent = [], [], []
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("console", self._note_a_broken_policy)
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", lambda ws: ws.on("framesent", lambda text: self.sent.append(text)))
        self.prompt = page.get_by_role("status", name="Prompt")
        self.log = page.get_by_role("log")
        self.hand = page.locator("#hand")
        self.box = page.get_by_role("textbox", name="Say something")

    def _note_a_broken_policy(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def sit(self, link, name):
        self.page.goto(link)
        self.page.get_by_label("What is your name?").fill(name)
        self.page.keyboard.press("Enter")
        expect(self.button("More")).to_be_visible()
        return self

    @property
    def text(self):
        return self.page.locator("body").inner_text()

    def sees(self, text):
        expect(
            self.page.locator("header, #stage, #asking, #hand, #side, #notice")
            .get_by_text(text)
            .filter(visible=True)
            .first
        ).to_be_visible()
        return True

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def touch(self, button):
        (button.tap if self.page.viewport_size["width"] < 900 else button.click)()

    def tap(self, *names):
        for name in names:
            self.touch(self.button(name))

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def lift(self, card):
        self.touch(self.hand.get_by_role("button", name=re.compile(f"^{card}")))

    def misfits(self):
        """The controls that are too small for a finger, or off the screen."""
        return self.page.evaluate(_MISFITS)

    def picture(self, name):
        """With PICTURES set to a folder, the tests leave pictures there to be looked at."""
        if folder := os.environ.get("PICTURES"):
            self.page.screenshot(path=f"{folder}/{name}-{self.page.viewport_size['width']}.png")

    def faults_for_access(self):
        found = Axe().run(self.page).response["violations"]
        return [(fault["id"], node["html"]) for fault in found for node in fault["nodes"]]

    def finger_on(self, selector, index=0):
        """It lands on whatever is there by then. Says if there was anything to aim at."""
        if spot := self.page.evaluate(_SPOT, [selector, index]):
            is_touched = self.page.viewport_size["width"] < 900
            (self.page.touchscreen.tap if is_touched else self.page.mouse.click)(*spot)
        return bool(spot)

    def take_a_step(self, rng=None):
        """Answer a prompt by taps, if one opens in a moment. With `rng`, cards get played too."""
        kind = self.page.evaluate(_WHEN_ASKED, 100)
        choices = self.page.evaluate(_SPOTS, "#hand button:not(.own-rack)")
        if kind == "nope":
            if not (rng and self.finger_on("#bar .danger[data-sends]")):
                self.finger_on("#bar [data-key=space]")
        elif kind == "choice":
            if not self.finger_on(".seat button", -1):
                self.finger_on("#hand button:not(.own-rack)", -1)
        elif kind == "turn":
            if rng and choices and rng.random() < 0.5:
                self.finger_on("#hand button:not(.own-rack)", rng.randrange(choices))
            if not self.finger_on("#bar .main"):
                self.finger_on("#bar .draw")
        elif kind:
            for index in reversed(range(choices if kind == "order" else 1)):
                self.finger_on("#hand button:not(.own-rack)[aria-pressed=false]", index)
            self.finger_on("#bar .main")
        elif "out" in self.hand.inner_text():
            self.finger_on("#bar [data-key=enter]:not(.main)")
        return kind

    def play_to_the_end(self, rng=None):
        """Gives the controls that did not fit on the way."""
        misfits = set()

        def step():
            if self.take_a_step(rng):
                misfits.update(self.misfits())

        keep_playing(step, lambda: OVER.search(self.text), [self])
        return misfits
