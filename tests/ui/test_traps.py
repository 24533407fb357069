"""Textual's traps, and the promise that hurrying never costs a game."""

import asyncio

import pytest
from textual.geometry import Offset, Size

from exploding_tui.art.palette import PALETTES
from exploding_tui.engine import make_rules
from exploding_tui.ui.art import effects
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.cards import MEDIUM
from exploding_tui.ui.kit.requests import PlayHighCard
from tests.ui.driving import SMALL, Clock, playing
from tools.harness.games import dealt, finished, position

NAMES = ["[/]", "[@click=app.quit]x", "李雷李雷李雷李雷李雷李雷", "$name\\"]


@pytest.mark.parametrize("name", NAMES)
async def test_a_name_is_only_ever_text(store, name):
    game = position("explosive", "", "", seats=f"{name},easy")
    async with playing(store, game, name=name) as you:
        await you.press("d", "w", "v")
        assert name in you.text
        you.app.warn(name)
        you.app.post_message(PlayHighCard((name, "Bo")))
        await you.settle()
        await you.press("a")
        assert name in you.text
        await you.press("ctrl+p")
        assert you.screen == "CommandPalette"


@pytest.mark.slow
@pytest.mark.parametrize("keys", ["", "question_mark", "ctrl+p"])
async def test_any_resize_is_survived(store, keys):
    async with playing(store, dealt(make_rules("party"))) as you:
        await you.press(*keys.split())
        you.app.warn("a notice that must wrap")
        for size in ((1, 1), (2, 30), (3, 3), (4, 24), (200, 2), (250, 70), (76, 22), SMALL):
            await you.pilot.resize_terminal(*size)
            await you.settle()
        await you.press(*["escape"] * bool(keys))
        assert "YOUR TURN" in you.text


async def test_a_small_terminal_gets_a_notice_and_takes_no_moves(store):
    async with playing(store, dealt(make_rules()), size=(60, 20)) as you:
        await you.press("d")
        assert "Terminal too small" in you.text
        assert you.moves() == []
        await you.pilot.resize_terminal(*SMALL)
        await you.settle()
        assert "YOUR TURN" in you.text


@pytest.mark.parametrize("key", ["question_mark", "l"])
async def test_a_held_key_does_not_stack_screens_or_pop_too_many(store, key):
    async with playing(store, dealt(make_rules())) as you:
        await you.burst(*[key] * 10)
        assert len(you.app.screen_stack) == 3
        await you.burst(*["escape"] * 10)
        assert you.screen == "Menu"


async def test_a_held_enter_closes_a_dialog_once(store):
    async with playing(store, opening=PlayHighCard(), clock=Clock(0)) as you:
        await you.press("p")
        await you.burst(*["enter"] * 10)
        assert "A new deck" in you.text


async def hold(you, clock, key, seconds):
    """As a keyboard does: once, a pause, then quickly."""
    await you.burst(key)
    clock.now += 0.5
    for _ in range(int(seconds / 0.08)):
        await you.burst(key)
        clock.now += 0.08


async def test_a_held_d_stops_at_an_explosion_and_a_fresh_one_counts(store):
    clock = Clock(0)
    async with playing(store, position("explosive " + "blank " * 9, "defuse"), clock=clock) as you:
        await hold(you, clock, "d", 1.5)
        assert you.moves() == ["draw"]
        clock.now += 0.3
        await you.press("d")
        assert you.moves() == ["draw"] * 2


async def test_a_held_enter_does_not_run_through_the_result(store):
    clock = Clock(0)
    game = position("explosive", "skip", "")
    async with playing(store, game, clock=clock) as you:
        await you.press("right")
        await hold(you, clock, "enter", 1)
        assert you.screen == "Result"


async def test_keys_wait_a_moment_after_a_rival_hands_over(store):
    clock = Clock(0)
    game = position("sock " * 30 + "explosive", "skip", "")
    async with playing(store, game, clock=clock) as you:
        await you.press("d", "s")
        assert "skip" not in you.moves()
        clock.now += 0.4
        await you.press("s")
        assert "skip" in you.moves()


async def test_quick_taps_all_count_and_each_finishes_an_animation(store):
    game = position("blank " * 9 + "explosive", "")
    async with playing(store, game, clock=Clock(0), animation=True) as you:
        await you.burst(*"ddddd", "space")
        assert you.moves() == ["draw"] * 5
        assert "turn 6" in you.text


async def test_every_animation_ends_at_a_key(store):
    game = position("explosive blank", "defuse shuffle", after_defuse="insert")
    async with playing(store, game, animation=True) as you:
        await you.burst("x", "space", "d", "space", "b", "d", "space")
        assert "You beat the pile" in you.text


async def test_textual_animations_none_turns_them_off(store, monkeypatch):
    monkeypatch.setattr("textual.constants.TEXTUAL_ANIMATIONS", "none")
    async with playing(store, position("blank blank explosive", ""), animation=True) as you:
        assert not you.app.context.animated


def test_animations_move_and_are_over_well_within_a_second():
    screen, palette = Size(*SMALL), PALETTES["dark"]
    for effect in (
        effects.slide("duck", MEDIUM, Offset(2, 2), Offset(30, 14), palette),
        effects.slide(None, MEDIUM, Offset(2, 2), Offset(30, 1), palette),
        effects.riffle(MEDIUM, Offset(2, 2), palette),
        effects.snip(screen),
        effects.explosion(screen, palette),
        effects.celebration(screen, palette),
    ):
        frames = [effect.frame(step / 10) for step in range(10)]
        assert len({(place, str(picture.rows)) for place, picture in frames}) > 3
        assert all(screen.region.contains_point(place) for place, _ in frames)
        assert effect.seconds <= 0.75


async def test_widgets_are_updated_in_place(store):
    async with playing(store, dealt(make_rules("party"))) as you:
        widgets = list(you.app.screen.query("*"))
        await you.press("right", "d", "space")
        assert list(you.app.screen.query("*")) == widgets
        assert not you.app.ALLOW_SELECT


async def test_leaving_a_screen_cancels_its_thinking(store):
    cancelled = asyncio.Event()

    async def think(*_):
        try:
            await asyncio.Event().wait()
        finally:
            cancelled.set()

    async with playing(store) as you:
        you.app.context.executor.run = think
        await you.open("Tactics")
        await you.press("escape")
        await asyncio.wait_for(cancelled.wait(), 10)
        assert you.screen == "Menu"


async def test_without_colour_the_selection_and_the_turn_still_show(store, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(store, dealt(make_rules("party"))) as you:
        before = you.text
        await you.press("right")
        assert you.text != before
        assert "YOUR TURN" in you.text
        strips = you.app.screen._compositor.render_strips()
        colours = {s.style.color.triplet for strip in strips for s in strip if s.style.color}
        assert all(red == green == blue for red, green, blue in colours)


@pytest.mark.slow
@pytest.mark.parametrize(
    "title", ["Party", "Puzzles", "High Card", "Custom game", "History", "Statistics", "Settings"]
)
async def test_ascii_only(store, title):
    store.games.begin(finished(make_rules("tactics")))
    async with playing(store, ascii=True) as you:
        seen = you.text
        await you.open(title)
        for key in ("question_mark", "escape", "enter", "r", "ctrl+p"):
            seen += you.text
            await you.press(key)
        assert {char for char in seen + you.text if not char.isascii()} == set()


def test_half_of_a_wide_character_is_never_left():
    canvas = Canvas(7, 1, "#000000")
    canvas.write(0, 0, "李雷李雷", "#ffffff")
    canvas.write(1, 0, "ab", "#ffffff")
    assert canvas.strip(0).text == " ab 李 "
