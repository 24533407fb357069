import pytest

from exploding_tui.engine.modes import Choices
from tests.ui.driving import NARROW, SMALL, playing
from tools.harness.games import position


@pytest.mark.parametrize("size", [NARROW, SMALL, (200, 55)])
async def test_every_entry_is_on_the_first_screen_however_many_games_are_saved(store, size):
    store.games.begin(position("blank blank explosive", "", moves="draw"))
    for number in range(20):
        store.custom_games.save(f"Game {number}", Choices(mode="party"))
    async with playing(store, size=size) as you:
        shown = ("START HERE", "▶ Continue", "Roulette", "Defuse", "High Card", "Settings")
        assert [words for words in shown if words not in you.text] == []
        assert "Saved games 20 games" in you.prose
        assert ("How to play" in you.text) == (size == (200, 55))


async def test_a_newcomer_is_pointed_at_where_to_begin(store):
    async with playing(store) as you:
        assert "START HERE ╭▶ Campaign" in you.text
        assert "Saved games" not in you.text
