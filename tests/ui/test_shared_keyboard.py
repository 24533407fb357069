"""Several people at one keyboard."""

import pytest

from tests.games import position
from tests.ui.driving import LARGE, SMALL, playing

PEOPLE = "Ann,Bo,Cy"
PILE = "sock explosive spoon cactus explosive"


async def test_the_curtain_falls_after_you_have_seen_your_card(store):
    async with playing(store, position(PILE, "future", "duck", "", seats=PEOPLE)) as you:
        assert "Ann, press enter" in you.text
        await you.press("space", "d")
        assert "FUTURE" not in you.text
        await you.press("enter", "d", "enter")
        assert "You drew a Sock." in you.text
        await you.press("space", "space")
        assert "Bo, press enter" in you.text
        await you.press("enter")
        assert "So far: Ann drew a card." in you.text


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_nothing_of_one_viewer_reaches_the_next(store, open_store, tmp_path, size):
    """Ann's hand, peek and slot differ between the games. What Bo is shown must not."""

    async def what_bo_sees(store, pile, hand, slot):
        game = position(pile, f"future defuse {hand}", "duck", "", seats=PEOPLE)
        async with playing(store, game, size=size) as you:
            await you.press("enter", "f", "d", slot)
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


async def test_a_favor_changes_the_viewer_twice(store):
    async with playing(store, position(PILE, "favor skip", "duck", "", seats=PEOPLE)) as you:
        await you.press("enter", "v")
        assert "Bo, press enter" in you.text
        assert "SKIP" not in you.text
        await you.press("enter", "enter")
        assert "Ann, press enter" in you.text
        await you.press("enter")
        assert "Bo gave you a Duck." in you.text


async def test_one_nope_prompt_for_all_whoever_holds_one(store):
    prompts = []
    for hands in (("nope", "duck"), ("duck", "nope")):
        async with playing(store, position(PILE, "attack skip", *hands, seats=PEOPLE)) as you:
            await you.press("enter", "a")
            prompts.append(you.text)
            assert "Ann attacks Bo." in you.text
            assert "SKIP" not in you.text
            await you.press("2")
            refused = "Refused" in you.text
            assert (refused, "nope" in you.moves()) == (hands[0] == "duck", hands[0] == "nope")
            await you.press("space")
            assert f"{'Bo' if refused else 'Ann'}, press enter" in you.text
    assert prompts[0] == prompts[1]


async def test_the_curtain_stops_once_one_person_is_left(store):
    game = position("explosive sock spoon explosive", "", "duck", "", seats="Ann,Bo,easy")
    async with playing(store, game) as you:
        await you.press("enter", "d")
        assert "DUCK" in you.text
        await you.press("d")
        assert "Bo's turn" in you.text


async def test_a_resumed_game_opens_behind_the_curtain(store):
    game = position(PILE, "future skip", "", "", seats=PEOPLE, moves="future")
    async with playing(store, game) as you:
        assert not any(secret in you.text for secret in ("SKIP", "Sock", " 0%"))
        await you.press("enter")
        assert "Top: Sock EXPLOSIVE Spoon" in you.prose


async def test_a_game_without_secrets_needs_no_curtain(store):
    async with playing(store, position("blank blank explosive", "", "", seats="Ann,Bo")) as you:
        await you.press("d")
        assert "Bo's turn" in you.text
        await you.press("d", "d")
        assert "Bo wins!" in you.text
