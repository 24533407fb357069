"""No single key throws away a deck or a list that somebody typed."""

from exploding_tui.ui.kit.requests import Depart, Open, PlayHighCard
from tests.ui.driving import playing

QUESTION = "Save your changes?"


async def test_every_way_out_of_a_changed_deck_asks(store):
    async with playing(store, opening=Open("setup")) as you:
        await you.press("tab", "right")
        deck = you.app.screen.draft
        for key in ("escape", "q", "ctrl+c", "ctrl+q"):
            await you.press(key)
            assert QUESTION in you.text
            await you.press("escape")
        you.app.post_message(Depart(Open("history")))  # as the command palette does
        await you.settle()
        assert QUESTION in you.text
        await you.press("enter")
        assert you.app.screen.draft == deck
        await you.press("escape", "n")
        assert (you.screen, store.custom_games.names()) == ("Menu", [])


async def test_a_deck_can_be_saved_on_the_way_out(store):
    async with playing(store, opening=Open("setup")) as you:
        await you.press("tab", "right", "escape", "y")
        await you.type("Harder")
        assert (you.screen, store.custom_games.names()) == ("Menu", ["Harder"])


async def test_a_deck_that_is_as_it_was_is_left_at_once(store):
    async with playing(store, opening=Open("setup")) as you:
        await you.press("tab", "right", "left", "escape")
        assert you.screen == "Menu"


async def test_a_second_ctrl_c_leaves(store):
    async with playing(store, opening=Open("setup")) as you:
        await you.press("tab", "right", "ctrl+c")
        assert you.app.return_code is None
        await you.pilot.press("ctrl+c")
        assert you.app.return_code == 0


async def test_a_long_list_takes_a_second_escape(store):
    async with playing(store, opening=PlayHighCard()) as you:
        await you.press("p", "end")
        await you.burst(*["x"] * 20)
        await you.press("escape")
        assert "Cancel again" in you.text
        await you.press("escape")
        assert you.screen == "HighCard"
