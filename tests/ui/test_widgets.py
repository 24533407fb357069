"""The lists, forms and readers that the screens are made of."""

import pytest
from textual import events

from exploding_tui.engine import make_rules
from exploding_tui.ui.kit.paragraph import Paragraph
from exploding_tui.ui.kit.requests import Open, Read
from tests.ui.driving import LARGE, SMALL, playing
from tools.harness.games import finished


def pointed_at(you):
    (line,) = (line for line in you.lines if "▶" in line)
    return " ".join(line.partition("▶")[2].split())


def numbered(lines, from_the_end=False):
    return Read("Log", [Paragraph(f"line {n}.") for n in range(lines)], from_the_end)


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_the_first_click_on_a_row_points_at_it_and_the_next_opens_it(store, size):
    async with playing(store, size=size) as you:
        await you.click("Statistics")
        assert (you.screen, pointed_at(you).split()[0]) == ("Menu", "Statistics")
        await you.click("▶ Statistics")
        assert you.screen == "Statistics"
        await you.press("escape")
        assert pointed_at(you).startswith("Statistics")


async def test_a_list_follows_remapped_keys_and_the_wheel(store):
    async with playing(store, keys={"down": "j"}) as you:
        await you.press("down", "j")
        assert pointed_at(you).startswith("Party")
        you.app.post_message(events.MouseScrollDown(None, 5, 10, 0, 0, 0, False, False, False))
        await you.settle()
        assert pointed_at(you).startswith("Puzzles")


@pytest.mark.parametrize("keys", [["up"], ["end"], ["pagedown"] * 5])
async def test_a_long_history_reaches_its_last_row_in_ascii(store, monkeypatch, keys):
    monkeypatch.setattr("exploding_tui.ui.kit.pick_list._FIRST_ROWS", 30)
    game = finished(make_rules("roulette"), "1")
    for _ in range(50):
        store.games.begin(game)
    async with playing(store, opening=Open("history"), ascii=True) as you:
        assert you.text.isascii()
        await you.burst(*keys)
        assert you.lines[-2].split()[:2] == [">", "1"]


async def test_a_long_text_opens_at_its_end_and_scrolls(store):
    async with playing(store, opening=numbered(200, from_the_end=True)) as you:
        assert "line 199." in you.lines[-2]
        assert "Scroll" in you.lines[-1]
        await you.press("up")
        assert "line 198." in you.lines[-2]
        await you.burst("home", "down", "pagedown")
        assert "line 21." in you.lines[2]
        await you.burst("end", "up", "up")
        assert "line 197." in you.lines[-2]


async def test_a_short_text_stays_at_the_top_and_offers_no_scrolling(store):
    async with playing(store, opening=numbered(3, from_the_end=True)) as you:
        assert "line 0." in you.lines[2]
        assert "Scroll" not in you.text


async def test_a_no_break_space_keeps_words_together(store):
    text = [Paragraph("x" * 68 + " Skip\u00a01/4")]
    async with playing(store, opening=Read("Log", text)) as you:
        assert you.lines[3].strip() == "Skip\u00a01/4"


async def test_text_is_never_markup(store):
    text = [Paragraph("[/]", "heading"), Paragraph("[b]$x"), Paragraph("[/b]", lead="[/i]")]
    async with playing(store, opening=Read("Help", text)) as you:
        assert all(part in you.text for part in ("[/]", "[b]$x", "[/b]", "[/i]"))


@pytest.mark.slow
async def test_each_arrow_of_a_field_steps_its_own_way(store):
    async with playing(store, opening=Open("setup")) as you:
        y = next(y for y, line in enumerate(you.lines) if "Cards dealt" in line)
        less, more = ((you.lines[y].index(arrow), y) for arrow in "‹›")
        await you.click_at(more, more, less)
        assert pointed_at(you).startswith("Cards dealt ‹ 8 ›")


async def test_digits_make_one_number_only_while_nothing_comes_between(store):
    async with playing(store, opening=Open("setup")) as you:
        await you.burst("tab", "down", "down", "1", "2", "down", "3", "up")
        assert pointed_at(you).startswith("Blank ‹ 12 ›")
        await you.burst("4", "right", "7")
        assert pointed_at(you).startswith("Blank ‹ 7 ›")


async def test_a_key_pressed_to_rebind_does_nothing_else(store):
    async with playing(store, opening=Open("settings")) as you:
        await you.burst("tab", "enter", "q")
        assert "both draw and quit" in you.text
        await you.burst("enter", "escape", "enter", "down")
        assert pointed_at(you).startswith("draw d")
        await you.burst("enter", "f2")
        assert store.settings.values.keys == {"draw": "f2"}


@pytest.mark.slow
@pytest.mark.parametrize("place", ["menu", "puzzles", "setup", "history", "settings", "help"])
async def test_keys_work_again_after_a_terminal_of_a_few_columns(store, place):
    for _ in range(2):
        store.games.begin(finished(make_rules("party"), "3"))
    opening = numbered(50) if place == "help" else Open(place)
    async with playing(store, opening=opening, size=(2, 24)) as you:
        for size in (SMALL, (4, 24), (1, 1), (76, 22)):
            await you.pilot.resize_terminal(*size)
            await you.settle()
        before = you.text
        await you.press("down")
        assert you.text != before
