"""A remapped key works, or is refused."""

import pytest

from exploding_tui.common.errors import BadInput
from exploding_tui.ui.kit.keys import check_keys
from tests.ui.driving import playing
from tools.harness.games import position


@pytest.mark.parametrize(
    ("key", "why"),
    [
        ("ctrl+q", "always quits"),
        ("Ctrl+M", "as enter"),
        ("ctrl+i", "as tab"),
        ("ctrl+h", "as backspace"),
    ],
)
def test_a_key_that_could_never_draw_is_refused(key, why):
    with pytest.raises(BadInput, match=why):
        check_keys({"draw": key})


@pytest.mark.parametrize("key", ["tab", "shift+tab", "home", "pageup", "f2", "ctrl+d", "é", "y"])
async def test_an_unusual_key_draws(store, key):
    async with playing(store, position("blank blank explosive", "skip"), keys={"draw": key}) as you:
        await you.burst(key)
        assert you.moves() == ["draw"]


async def test_a_cards_letter_gives_way_to_a_remapped_key(store):
    asked = position("sock explosive", "favor", "defuse duck", seats="easy,You", moves="favor 2")
    async with playing(store, asked, keys={"select": "e"}) as you:
        await you.press("e")
        assert you.moves()[1] == "give duck"
    triple = position("sock explosive", "duck duck duck", "defuse")
    async with playing(store, triple, keys={"select": "e", "right": "k"}) as you:
        await you.press("t", "k", "e")
        assert you.moves() == ["triple duck 2 sock"]
