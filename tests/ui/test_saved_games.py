import pytest

from exploding_tui.engine import make_rules
from exploding_tui.engine.record import Seat
from exploding_tui.play import saved_games
from exploding_tui.ui.kit.requests import ShowSavedGames
from tests.ui.driving import playing

BY_HAND = '# Our house game\nmode = "roulette"\n[pile]\nExplosives = 2  # more is too many\n'


@pytest.fixture
def file(home):
    (home / "games").mkdir()
    (home / "games" / "House.toml").write_text(BY_HAND)
    return home / "games" / "House.toml"


async def test_an_edit_is_saved_in_place_and_leaving_it_unsaved_asks(store, file):
    async with playing(store, opening=ShowSavedGames()) as you:
        await you.press("e", "tab", "3", "escape")
        assert "Save your changes?" in you.text
        await you.press("enter")
        assert ("not saved" in you.text, file.read_text()) == (True, BY_HAND)
        await you.press("escape", "y")
        assert (you.screen, file.read_text()) == ("SavedGames", BY_HAND.replace("= 2", "= 3"))


async def test_a_new_game_starts_from_a_saved_one_and_leaves_it_alone(store, file):
    async with playing(store, opening=ShowSavedGames()) as you:
        await you.press("n", "tab", "right", "s")
        await you.type("house")
        assert "has that name already" in you.text
        await you.type("Harder")
    assert file.read_text() == BY_HAND
    assert saved_games.load(store, "Harder").rules() == make_rules(
        "roulette", pile={"explosive": 3}
    )


async def test_renaming_keeps_the_file_and_the_seats_and_replaces_no_other(store, file):
    draft = saved_games.load(store, "House")
    saved_games.save(store, "House", draft.with_seat(0, Seat("Ann")))
    saved_games.save(store, "Other", draft)
    async with playing(store, opening=ShowSavedGames()) as you:
        await you.press("r")
        await you.type("OTHER")
        assert "has that name already" in you.text
        await you.type("Zoo")
        assert "▶ Zoo" in you.text
    assert store.custom_games.names() == ["Other", "Zoo"]
    assert file.with_stem("Zoo").read_text() == BY_HAND
    assert saved_games.load(store, "Zoo").seats == (Seat("Ann"),)


async def test_deleting_takes_a_yes(store, file):
    async with playing(store, opening=ShowSavedGames()) as you:
        await you.burst("d", "d", "enter")
        assert file.exists()
        await you.press("d", "y")
        assert (file.exists(), "No saved games" in you.text) == (False, True)
        await you.burst("d", "e", "r", "n", "down", "up", "enter")
        assert you.screen == "SavedGames"
