"""A person at a browser's window. They read its terminal's cells."""

from playwright.sync_api import expect

from tools.harness.terminal import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)


def sized(width, height, touch=False):
    viewport = {"width": width, "height": height}
    return {"viewport": viewport, "has_touch": touch, "is_mobile": touch}


LAPTOP, HALF_A_LAPTOP = sized(1366, 680), sized(683, 680)
PHONE, PHONE_ON_ITS_SIDE = sized(390, 660, touch=True), sized(844, 340, touch=True)

_WITH_THE_TERMINAL = """async (given) => {
    const { terminal } = await import(document.querySelector("script[type=module]").src);
    const lines = () => Array.from({ length: terminal.rows }, (_, y) =>
        terminal.buffer.active.getLine(y).translateToString(false, 0, terminal.cols));
    return %s;
}"""
_ONCE_SHOWN = """new Promise((resolve) => {
    const look = () => lines().some((line) => line.includes(given.text)) && resolve(lines());
    terminal.onWriteParsed(look);
    setTimeout(() => resolve(lines()), given.patience);
    look();
})"""

_PRESS_IF_READY = """(buttons, names) => buttons
    .find((one) => names.includes(one.ariaLabel) && !one.ariaDisabled && !one.hidden)?.click()"""


class Visitor:
    def __init__(self, context):
        self.page = page = context.new_page()
        self.errors, self.requests = [], []
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("request", lambda request: self.requests.append(request.url))
        self.prompt = page.get_by_role("status", name="Prompt")
        self.log = page.get_by_role("log")
        self.box = page.get_by_role("textbox", name="Your text")

    def open(self, url, text="Puzzles"):
        self.page.goto(url)
        self.sees(text)
        return self

    def terminal(self, expression, given=None):
        return self.page.evaluate(_WITH_THE_TERMINAL % expression, given)

    @property
    def text(self):
        return "\n".join(self.terminal("lines()"))

    def sees(self, text):
        """Gives the cell where it starts."""
        lines = self.terminal(_ONCE_SHOWN, {"text": text, "patience": PATIENCE * 1000})
        cells = [(line.index(text), y) for y, line in enumerate(lines) if text in line]
        assert cells, f"never saw {text!r} in:\n" + "\n".join(lines)
        return cells[0]

    def is_told(self, text):
        """By the page itself."""
        expect(self.page.get_by_text(text)).to_be_visible()
        return True

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, *names):
        for name in names:
            self.button(name).tap()

    def press_if_offered(self, *names):
        """In one step, because a button can become another between a look and a tap."""
        self.page.get_by_role("button").evaluate_all(_PRESS_IF_READY, names)

    def point_at(self, text):
        x, y = self.sees(text)
        box = self.page.locator(".xterm-screen").bounding_box()
        columns, rows = self.terminal("[terminal.cols, terminal.rows]")
        return (
            box["x"] + (x + 0.5) * box["width"] / columns,
            box["y"] + (y + 0.5) * box["height"] / rows,
        )

    def tap_on(self, text):
        self.page.touchscreen.tap(*self.point_at(text))

    def choose(self, row):
        """One tap highlights a row, and the next opens it."""
        self.tap_on(row)
        self.sees(f"▶ {row}")
        self.tap_on(f"▶ {row}")

    def swipe(self, x, y, up):
        touch = self.page.context.new_cdp_session(self.page)
        for step in range(11):
            kind, point = "touchMove" if step else "touchStart", {"x": x, "y": y - up * step / 10}
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
