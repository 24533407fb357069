"""The player's bindings win, and a default key that they take moves to a function key."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exploding_tui.cli.plain.keyboard import spelled_out
from exploding_tui.common.errors import BadInput
from exploding_tui.storage.keys import DEFAULT_KEYS, all_keys, keys_in_force
from exploding_tui.storage.settings import SettingsFile
from exploding_tui.ui.kit.keys import check_keys
from tests.ui.driving import LARGE, playing
from tools.harness.games import position

KEYS = {
    "alter": "=", "reverse": "r", "flee": ">", "rig": "!",
    "snipe": "+", "dig": "i", "swap": "w", "spy": "y",
}  # fmt: skip
PILE = "sock duck explosive spoon"


@pytest.mark.parametrize("bad_line", ["", 'log = "7"'])
def test_a_file_that_uses_every_new_key_keeps_all_its_bindings(tmp_path, bad_line):
    names = ("draw", "future", "skip", "attack", "shuffle", "favor", "pair", "rest")
    bound = dict(zip(names, KEYS.values(), strict=True)) | {"hint": "j"}
    lines = [f'{name} = "{key}"' for name, key in bound.items()]
    path = tmp_path / "settings.toml"
    path.write_text("\n".join(['theme = "light"', "[keys]", *lines, bad_line]))
    settings = SettingsFile(path, check_keys)
    assert (settings.values.keys, settings.values.theme) == (bound, "light")
    assert len(settings.problems) == len(bad_line.splitlines())


@settings(max_examples=30)
@given(
    st.permutations([*sorted(set(all_keys({}).values())), "f2", "f3", "f4"]),
    st.permutations(list(DEFAULT_KEYS)),
    st.integers(0, len(DEFAULT_KEYS)),
)
def test_every_binding_keeps_a_key_of_its_own(keys, names, count):
    bound = dict(zip(names[:count], keys, strict=False))
    in_force = keys_in_force(bound)
    assert bound.items() <= in_force.items()
    assert len(set(in_force.values())) == len(DEFAULT_KEYS)


def test_a_binding_that_repeats_its_default_moves_nothing():
    assert all_keys(DEFAULT_KEYS) == all_keys({})


def test_a_key_that_was_chosen_for_a_card_does_not_give_way():
    with pytest.raises(BadInput, match="both"):
        check_keys({"swap": "w", "draw": "w"})


@pytest.mark.parametrize(("card", "key"), KEYS.items())
def test_a_typed_key_is_the_card_unless_it_is_remapped(card, key):
    assert spelled_out(key, {}) == card
    assert spelled_out(key, {"hint": key.upper()}) == "hint"
    assert spelled_out(key, {"rest": key}) == key


@pytest.mark.parametrize(("card", "key"), KEYS.items())
async def test_a_key_plays_its_card(store, card, key):
    async with playing(store, position(PILE, card, "sock")) as you:
        await you.press(key)
        assert you.moves()[0].split()[0] == card


@pytest.mark.parametrize(("name", "key"), [("draw", "="), ("skip", "="), ("hint", "=")])
async def test_the_players_binding_wins_and_the_card_shows_its_new_key(store, name, key):
    game = position(PILE, "alter skip", "sock")
    async with playing(store, game, LARGE, keys={name: key}) as you:
        await you.press("?")
        assert "Alter ×1 · key f2" in you.text
        await you.press("escape", key)
        assert you.moves()[:1] == ([] if name == "hint" else [name])


async def test_a_default_that_gave_way_works_from_its_function_key(store):
    async with playing(store, position(PILE, "skip", "sock"), keys={"log": "d"}) as you:
        await you.press("f2")
        assert you.moves()[:1] == ["draw"]


async def test_settings_show_the_new_key_of_a_card_that_gave_way(store):
    async with playing(store, keys={"draw": "w"}) as you:
        await you.open("Settings")
        assert "draw w" in you.prose
        assert "dig i" in you.prose
        assert "swap f2" in you.prose


async def test_a_symbol_picks_its_card_from_a_list(store):
    asked = position(PILE, "favor", "snipe duck", seats="easy,You", moves="favor 2")
    async with playing(store, asked) as you:
        await you.press("+", "enter")
        assert you.moves()[1] == "give snipe"
    async with playing(store, position(PILE, "duck duck duck", "flee rig")) as you:
        await you.press("t", ">")
        assert you.moves() == ["triple duck 2 flee"]
