"""Names as they come out of a phone or a web page."""

import pytest
from wcwidth import wcwidth

from exploding_tui.common.text import parse_name
from tests.ui.driving import playing
from tools.harness.games import position

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    ("pasted", "name"),
    [
        ("\u200fدانا\u200f", "دانا"),
        ("\u202aAnn\u202c \u200b", "Ann"),
        (f"Isla {SCOTLAND}", "Isla 🏴"),
        ("علی\u200cرضا", "علی\u200cرضا"),
    ],
)
async def test_what_nobody_can_see_is_dropped_from_a_paste(store, pasted, name):
    assert parse_name(pasted) == name
    async with playing(store) as you:
        await you.open("Settings")
        await you.press("enter")
        await you.type(pasted)
        assert store.settings.values.name == name


@pytest.mark.parametrize(
    "emoji", ["👍🏽", "👩\u200d👩\u200d👧", "❤\ufe0f", "🏳\ufe0f\u200d🌈", "1\ufe0f\u20e3", "🏽"]
)
async def test_an_emoji_keeps_a_panel_in_line_where_each_character_is_measured_alone(store, emoji):
    async with playing(store, position("explosive", "", "", seats=f"Ann,Bo {emoji}")) as you:
        assert any("Bo " in line for line in you.lines)
        assert {sum(map(wcwidth, line)) for line in you.lines} == {80}
