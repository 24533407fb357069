"""Running the app under Pilot."""

import asyncio
from contextlib import asynccontextmanager, suppress

import pytest
from textual import events

from exploding_tui.ui.app import ExplodingApp
from exploding_tui.ui.kit.requests import Begin
from tests.executors import InlineExecutor

NARROW, SMALL, LARGE = (44, 30), (80, 24), (140, 45)
PATIENCE = 20
BETWEEN_LOOKS = 0.005

three_sizes = pytest.mark.parametrize(
    "size",
    [NARROW, SMALL, pytest.param(LARGE, marks=pytest.mark.slow)],
    ids=["44x30", "80x24", "140x45"],
)


async def nothing_to_run(*_):
    """Until every other task waits for a timer, a thread or a socket."""
    loop = asyncio.get_running_loop()
    async with asyncio.timeout(PATIENCE):
        await asyncio.sleep(0)
        while loop._ready:
            await asyncio.sleep(0)


class Clock:
    """Each reading is `step` later. At the default, every key comes after a long pause."""

    def __init__(self, step=10.0):
        self.now, self.step = 0.0, step

    def __call__(self):
        self.now += self.step
        return self.now


def make_app(store, game=None, opening=None, clock=None, **settings):
    for key, value in ({"pace": "instant", "animation": False} | settings).items():
        store.settings.change(key, value)
    start = opening or (game and Begin(game))
    return ExplodingApp(store, InlineExecutor(), start, clock=clock or Clock())


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def prose(self):
        """The screen without its line breaks."""
        return " ".join(self.text.split())

    @property
    def screen(self):
        return type(self.app.screen).__name__.removesuffix("Screen")

    @property
    def notices(self):
        return [notice.message for notice in self.app._notifications]

    @property
    def table(self):
        """What was dealt at the table on the screen."""
        return self.app.screen._table.info

    def moves(self, game=None):
        games = self.app.context.store.games
        if not games.all():  # a game is stored from its first move
            return []
        return [str(move) for move in games.open(game or games.all()[0].id).record.moves]

    async def press(self, *keys):
        for key in keys:
            await self.app._press_keys([key])
            await self.settle()
        await self.settle()

    async def burst(self, *keys):
        """Keys that all arrive before any is handled."""
        for key in keys:
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await self.settle()

    async def type(self, text):
        await self.press("ctrl+u")
        self.app.post_message(events.Paste(text))
        await self.settle()
        await self.press("enter")

    def place_of(self, text):
        """The last place that the screen shows this text."""
        places = [(line.find(text), y) for y, line in enumerate(self.lines) if text in line]
        assert places, f"no {text!r} in:\n{self.text}"
        return places[-1]

    async def click(self, text, right=0):
        x, y = self.place_of(text)
        await self.click_at((x + right, y))

    async def click_at(self, *places):
        """As a terminal reports clicks. Pilot's own would go around the app's queue."""
        for x, y in places:
            for kind in (events.MouseDown, events.MouseUp):
                self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
        await self.settle()

    async def open(self, title):
        """From the menu, by keys."""
        titles = [entry.title for entry in self.app.screen.entries]
        await self.burst("home", *["down"] * titles.index(title))
        await self.press("enter")

    async def until(self, condition):
        """For what comes over a network."""
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                while not condition():
                    await asyncio.sleep(BETWEEN_LOOKS)
                    await self.settle()
        assert condition(), self.text
        await self.settle()

    async def sees(self, *texts):
        await self.until(lambda: all(text in self.prose for text in texts))

    async def game_ends(self):
        if screens_work := [worker for worker in self.app.workers if worker.node is not self.app]:
            await self.app.workers.wait_for_complete(screens_work)
        await self.settle()

    async def settle(self):
        """Until the app has handled all that it was sent, and has drawn the result."""
        async with asyncio.timeout(PATIENCE):
            while True:
                await nothing_to_run()
                if not self.app.is_running or self.app._exit:
                    return
                await self.app.inputs.join()
                await nothing_to_run()
                if not self._draw_next_frame():
                    return

    def _draw_next_frame(self):
        """Now, where Textual would wait for its frame timers. False if no frame is due."""
        if self.app._resize_timer:
            self.app._check_resize()
            return True
        due = [screen for screen in self.app.screen_stack if screen._update_timer._active.is_set()]
        for screen in due:
            screen._on_timer_update()
        return bool(due)


@asynccontextmanager
async def playing(store, game=None, size=SMALL, **options):
    async with make_app(store, game, **options).run_test(size=size, notifications=True) as pilot:
        player = Player(pilot)
        await player.settle()
        yield player
