"""Several people at one keyboard."""

import pytest

from tests.ui.driving import LARGE, NARROW, SMALL, playing
from tools.harness.games import position

PEOPLE = "Ann,Bo,Cy"
PILE = "sock explosive spoon cactus explosive"
LOOK = ("enter", "space")


async def test_everyone_sees_their_hand_before_the_first_move(store):
    async with playing(store, position(PILE, "future", "duck", "skip", seats=PEOPLE)) as you:
        for name, card in (("Bo", "DUCK"), ("Cy", "SKIP"), ("Ann", "FUTURE")):
            assert f"{name}, press enter" in you.text
            assert not any(held in you.text for held in ("DUCK", "SKIP", "FUTURE"))
            await you.press("d", "enter")
            assert [held for held in ("DUCK", "SKIP", "FUTURE") if held in you.text] == [card]
            await you.press("space")
        assert "Ann's turn" in you.text
        assert you.moves() == []


async def test_a_bot_that_begins_waits_until_everyone_has_looked(store):
    game = position(PILE, "", "duck", "skip", seats="easy,Ann,Bo")
    async with playing(store, game) as you:
        await you.press(*LOOK, "l", "escape", "enter")
        assert you.moves() == []
        await you.press("space")
        await you.sees("Ann, press enter")
        assert you.moves() == ["draw"]


async def test_the_curtain_falls_after_you_have_seen_your_card(store):
    async with playing(store, position(PILE, "future", "duck", "", seats=PEOPLE)) as you:
        await you.press(*LOOK)
        assert "Ann, press enter" in you.text
        await you.press("space", "d")
        assert "FUTURE" not in you.text
        await you.press("enter", "d", "enter")
        assert "You drew a Sock." in you.text
        await you.press("space", "space")
        assert "Bo, press enter" in you.text
        await you.press("enter")
        assert "Since you last looked: Ann drew a card." in you.text


@pytest.mark.slow
@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_nothing_of_one_viewer_reaches_the_next(store, open_store, tmp_path, size):
    """Ann's hand, peek and slot differ between the games. What Bo is shown must not."""

    async def what_bo_sees(store, pile, hand, slot):
        game = position(pile, f"future defuse {hand}", "duck", "", seats=PEOPLE)
        async with playing(store, game, size=size) as you:
            await you.press(*LOOK, "enter", "f", "d", slot)
            screens = []
            for key in ("space", "l", "escape", "enter", "h", "l"):
                await you.press(key)
                screens.append(you.text)
            return screens

    one = await what_bo_sees(store, "explosive sock spoon explosive", "cactus", "t")
    other = open_store(tmp_path)
    two = await what_bo_sees(other, "explosive explosive cactus sock", "spoon", "b")
    assert "DUCK" in one[3]
    assert one == two


def attack_on(*hands):
    return position(PILE, "attack skip", *hands, seats=PEOPLE)


@pytest.mark.slow
@pytest.mark.parametrize("size", [SMALL, NARROW])
async def test_the_table_sees_the_same_whoever_holds_a_nope(store, size):
    async def what_the_table_sees(*hands):
        async with playing(store, attack_on(*hands), size, tips=False) as you:
            await you.press(*LOOK, *LOOK, "enter")
            screens = []
            for keys in ("a", "n", "2", "n", "enter escape", "2 enter space", "h", "3", "escape"):
                await you.press(*keys.split())
                screens.append(you.text)
            await you.press("space")
            assert you.moves() == ["attack", "pass", "pass"]
            return screens

    screens = await what_the_table_sees("nope", "duck")
    assert "Ann attacks Bo." in screens[0]
    assert not any(card in "".join(screens) for card in ("SKIP", "DUCK"))
    assert screens == await what_the_table_sees("duck", "nope")


async def test_a_nope_is_played_or_refused_in_private(store):
    async with playing(store, attack_on("duck", "nope sock")) as you:
        await you.press(*LOOK, *LOOK, "enter", "a", "2", "enter", "n")
        assert all(text in you.text for text in ("DUCK", "You hold no Nope"))
        await you.press("space")
        assert not any(text in you.text for text in ("DUCK", "no Nope"))
        await you.press("3", "enter", "n")
        assert you.moves()[:3] == ["attack", "pass", "nope"]
        assert "SOCK" not in you.text
        assert "Ann, press enter" in you.text  # the only Nope is spent, so nobody is asked again
