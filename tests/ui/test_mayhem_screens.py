"""Mayhem on the screens around the table."""

import pytest

from exploding_tui.engine import make_rules
from exploding_tui.engine.modes import Choices
from exploding_tui.present.lobby.wording import rules_in_words
from tests.ui.company import evening
from tests.ui.driving import NARROW, SMALL, playing
from tools.harness.games import finished


async def test_the_menu_deals_it_for_up_to_eight(store):
    async with playing(store) as you:
        await you.burst(*["down"] * 5, "left", "left", "left")
        assert "Mayhem 7 normal bots" in you.prose
        await you.press("enter")
        assert you.table.rules == make_rules("mayhem", players=8)


@pytest.mark.slow
@pytest.mark.parametrize(("players", "explosives"), [(2, 1), (8, 6), (9, 7)])
async def test_the_set_up_screen_starts_from_it_at_any_size(store, players, explosives):
    async with playing(store) as you:
        await you.open("Custom game")
        await you.burst("right", *["down"] * 5, str(players), "enter")
        rules = you.table.rules
        assert rules == make_rules("mayhem", players=players, pile={"explosive": explosives})


@pytest.mark.parametrize("size", [SMALL, NARROW])
async def test_the_set_up_screen_scrolls_to_the_last_card_and_back(store, size):
    async with playing(store, size=size) as you:
        await you.open("Custom game")
        await you.press("up")
        assert "▶ Joker" in you.text
        await you.burst(*["up"] * 20)
        assert "▶ Defuse" in you.text


async def test_the_lobby_offers_it_after_party(store, tmp_path):
    party = Choices(mode="party", players=4)
    async with evening(tmp_path, party) as night, night.joined(store, "Ann") as you:
        await you.press("right")
        await you.sees("Mayhem", "2 explosives and Doom")
        assert night.lobby.rules == make_rules("mayhem")


def test_the_house_rules_of_a_game_with_only_doom_promise_no_defusing():
    words = " ".join(rules_in_words(make_rules("mayhem", players=2, pile={"explosive": 0})))
    assert "Doom spares the first" in words
    assert "defused" not in words


@pytest.mark.parametrize("title", ["History", "Statistics"])
async def test_a_finished_game_goes_by_its_name(store, title):
    store.games.begin(finished(make_rules("mayhem"), "1"))
    async with playing(store) as you:
        await you.open(title)
        assert (you.screen, "Mayhem" in you.text) == (title, True)
