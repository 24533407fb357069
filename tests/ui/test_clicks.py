"""A run of clicks on one spot does only what it began as."""

import pytest

from exploding_tui.engine import make_rules
from tests.ui.driving import NARROW, SMALL, Clock, playing
from tools.harness.games import dealt, position

ROULETTE = dealt(make_rules("roulette"), "4")
QUICK = 0.4  # seconds between clicks: longer than a prompt's own guard


async def keep_clicking(you, clock, spot, times):
    for _ in range(times):
        clock.now += QUICK
        await you.click_at(spot)


@pytest.mark.parametrize("size", [NARROW, SMALL])
@pytest.mark.parametrize("column", [0, 10])
async def test_clicks_on_hurry_never_land_on_what_follows(store, size, column):
    clock = Clock(step=0)
    game = position("duck " * 6 + "explosive", "skip sock", "", moves="draw")
    async with playing(store, game, size, clock=clock, pace="slow") as you:
        x, y = you.place_of("space Hurry")
        await keep_clicking(you, clock, (x + column, y), 1)
        await you.sees("YOUR TURN")
        before = you.text
        await keep_clicking(you, clock, (x + column, y), 4)
        assert (you.moves(), you.text) == (["draw", "draw"], before)
        clock.now += 1
        await you.click("d Draw")
        assert you.moves()[:3] == ["draw"] * 3


@pytest.mark.parametrize("target", ["draw pile", "d Draw"])
async def test_a_double_click_draws_once(store, target):
    clock = Clock(step=0)
    async with playing(store, ROULETTE, clock=clock) as you:
        spot = you.place_of(target)
        await keep_clicking(you, clock, spot, 3)
        assert you.moves() == ["draw"]
        clock.now += 1
        await you.click_at(spot)
        assert you.moves() == ["draw", "draw"]


async def test_clicks_do_not_carry_over_to_the_next_screen(store):
    clock = Clock(step=0)
    async with playing(store, ROULETTE, clock=clock) as you:
        await you.press("l")
        await keep_clicking(you, clock, you.place_of("esc Back"), 4)
        assert (you.screen, you.moves()) == ("Table", [])


async def test_a_double_click_opens_a_row_and_no_more(store):
    clock = Clock(step=0)
    async with playing(store, clock=clock) as you:
        await keep_clicking(you, clock, you.place_of("Puzzles"), 5)
        assert you.screen == "Puzzles"


@pytest.mark.parametrize("size", [NARROW, SMALL])
async def test_each_arrow_goes_its_own_way_however_quick_the_clicks(store, size):
    async with playing(store, size=size, clock=Clock(step=0)) as you:
        rows = you.app.screen.rows
        await you.press("down", "down", "down", "down", "down", "down")
        await you.click("↓")
        await you.click("↓")
        assert rows.cursor == 8
        await you.click("↑")
        assert rows.cursor == 7
