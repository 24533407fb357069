"""Filtering History, deleting from it, and the statistics that follow."""

import pytest

from exploding_tui.engine import make_rules
from exploding_tui.ui.kit.requests import Open
from tests.ui.driving import NARROW, SMALL, playing
from tools.harness.games import ending


@pytest.fixture(autouse=True)
def three_games(store):
    store.games.begin(ending(True, make_rules("party", players=2), seats="You,easy"))
    store.games.begin(ending(True))
    store.games.begin(ending(False, seats="Zoë"))


def listed(you):
    return [game.id for game in you.app.screen._games]


@pytest.mark.parametrize(
    ("text", "found"),
    [(" ZOË ", [3]), ("defuse, won", [2]), ("easy", [1]), ("", [3, 2, 1]), ("[/] %", [])],
)
async def test_a_filter_keeps_the_games_with_every_word(store, text, found):
    async with playing(store, opening=Open("history")) as you:
        await you.press("f")
        await you.type(text)
        assert listed(you) == found
        assert ("No game matches: '[/] %'" in you.text) == (not found)


async def test_a_game_at_a_shared_keyboard_names_its_winner(store):
    store.games.begin(ending(False, make_rules("party", players=2), seats="Ann,Bo"))
    async with playing(store, opening=Open("history")) as you:
        await you.press("f")
        await you.type("bo won")
        assert (listed(you), "lost" in you.text) == ([4], False)


async def test_the_arrows_filter_by_result_and_back_clears_before_it_leaves(store):
    async with playing(store, opening=Open("history")) as you:
        await you.press("right")
        assert (listed(you), "2 of 3 games" in you.lines[0]) == ([2, 1], True)
        await you.press("left", "left", "enter", "r", "d")
        assert (you.screen, listed(you)) == ("History", [])
        await you.press("escape")
        assert listed(you) == [3, 2, 1]
        await you.press("escape")
        assert you.screen == "Menu"


@pytest.mark.parametrize("size", [SMALL, NARROW])
async def test_a_game_is_deleted_only_after_a_yes(store, size):
    async with playing(store, size=size, opening=Open("history")) as you:
        await you.press("down", "d")
        assert "Delete game 2?" in you.text
        await you.press("d", "enter")
        assert len(store.games.all()) == 3
        await you.press("d", "y")
        assert listed(you) == [game.id for game in store.games.all()] == [3, 1]
        await you.press("d", "y", "d", "y", "d", "enter")
        assert (you.screen, store.games.all()) == ("History", [])
        assert "No games yet" in you.text


async def test_statistics_open_on_the_owner_and_turn_to_each_name(store):
    async with playing(store, opening=Open("statistics"), name="Ann") as you:
        for whose, games, streak in (("Ann", 2, 2), ("Zoë", 1, 0), ("this keyboard", 3, 0)):
            assert f"Statistics · {whose}" in you.lines[0]
            overall = next(line for line in you.lines if "All games" in line).replace("\xa0", " ")
            assert f"of {games} · streak {streak}" in overall
            await you.press("right")
