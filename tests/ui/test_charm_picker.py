"""Giving seats charms, on the set-up screen and in the lobby."""

import pytest

from exploding_tui.engine.modes import Choices, SeatChoices
from exploding_tui.play import saved_games
from exploding_tui.ui.kit.requests import Open, SetUp
from tests.ui.company import evening
from tests.ui.driving import playing, three_sizes

FILE = """mode = "party"
players = 2

[seat.1]  # mine
charms = ["omen"]
hand = { defuse = 2 }
deal = 1
"""


@pytest.mark.slow
@three_sizes
async def test_charms_are_given_taken_saved_and_dealt(store, size):
    async with playing(store, opening=Open("setup"), size=size) as you:
        await you.press("c", "enter", "down", "enter", "right", "end", "enter")
        assert "Seat 2 holds" in you.prose
        await you.press("left", "home", "enter")
        assert "Your See the Future" in you.prose
        await you.press("escape", "s")
        await you.type("Charmed")
        await you.press("enter")
        rules = you.table.rules
        assert [len(rules.charms_of(seat)) for seat in (1, 2, 3)] == [1, 1, 0]
        assert saved_games.load(store, "Charmed").rules() == rules


async def test_a_seats_hand_and_deal_outlast_a_change_of_charms(store, home):
    (home / "games").mkdir()
    (path := home / "games" / "Mine.toml").write_text(FILE)
    async with playing(store, opening=SetUp(saved_games.load(store, "Mine"), "Mine")) as you:
        await you.press("c", "enter", "escape", "s")
        assert path.read_text() == FILE.replace('"omen"', '"omen", "spyglass"')


def test_a_seat_that_is_taken_away_and_put_back_has_its_charms(store):
    store.custom_games.save("Three", Choices(mode="party", players=3).with_charms(3, ("omen",)))
    draft = saved_games.load(store, "Three")
    assert not draft.with_players(2).rules().seat
    assert draft.with_players(2).with_players(3).rules() == draft.rules()
    assert draft.with_mode("mayhem").rules().charms_of(3) == ("omen",)


async def test_a_charm_that_the_game_cannot_have_is_refused(store):
    store.custom_games.save("Alone", Choices(mode="defuse"))
    async with playing(store, opening=SetUp(saved_games.load(store, "Alone"), None)) as you:
        await you.press("c", "down", "down", "enter")
        assert "solo game cannot have the charm lantern" in you.notices[0]
        assert "0 charms" in you.prose


async def test_the_owner_gives_charms_in_the_lobby(store, tmp_path):
    party = Choices(mode="party", players=2)
    async with evening(tmp_path, party) as night, night.joined(store, "Ann") as you:
        await you.press("r", "c", "right", "enter", "escape")
        await you.sees("Seat 2 holds Spyglass.")
        assert night.lobby.choices.seat == {2: SeatChoices(charms=("spyglass",))}
        await you.press("escape")
        await you.sees("1 charm.", "★1")
