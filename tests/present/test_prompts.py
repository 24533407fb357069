"""What one person is asked, and what their choices come to."""

import pytest

from exploding_tui.engine import IllegalMove
from exploding_tui.present.forecast import order_note, slot_note
from exploding_tui.present.prompts import Caution, Option
from tests.present.client import seated, words_of
from tools.harness.games import position

SAFE = "sock spoon cactus banana " * 4
PILE = "sock explosive duck spoon explosive cactus"
DOOMED = "doom sock duck explosive spoon cactus"


def attacked(hand):
    return position(f"nope {SAFE} explosive", "attack", hand, seats="easy,You", moves="attack")


def asked_a_favor(hand):
    return position("sock sock explosive", "favor", hand, seats="easy,You", moves="favor 2")


async def test_a_draw_asks_first_when_only_explosives_are_left_and_there_is_a_way_out():
    async with seated(position("explosive", "attack", "duck"), meter=False) as you:
        await you.do("draw")
        assert "The top card is an EXPLOSIVE, and you hold an Attack." in you.words
        assert you.prompt.options[you.prompt.cursor].reply == "no"
    async with seated(position("explosive", "shuffle", "duck")) as you:
        await you.do("draw")
        assert you.over


@pytest.mark.parametrize(
    ("pile", "moves", "action", "warning"),
    [
        (DOOMED, "draw, insert 2, draw", ["draw"], "The top card is DOOM"),
        (DOOMED, "draw, insert 6, draw", ["play", "dig"], "The bottom card is DOOM"),
        ("explosive sock duck", "draw, insert 3, draw", ["play", "dig"], "card is an EXPLOSIVE"),
    ],
)
async def test_a_known_end_asks_first(pile, moves, action, warning):
    game = position(pile, "defuse defuse dig skip", "", moves=moves, seats="You,easy")
    async with seated(game) as you:
        await you.do(*action)
        assert warning in you.words
        await you.choose("No, go back")
        assert (you.prompt.kind, len(you.moves)) == ("turn", 3)
        await you.do(*action)
        await you.choose("Yes, draw it")
        assert you.moves[3] == action[-1]


async def test_options_say_what_they_stand_for():
    game = position(f"{SAFE} explosive explosive", "duck duck duck", "sock", "defuse sock")
    async with seated(game) as you:
        await you.do("combo", "triple", None)
        assert you.prompt.options == (Option("Otto (1 card)", 2), Option("Juno (2 cards)", 3))
        await you.choose("Juno (2 cards)")
        assert Option("Defuse", card="defuse") in you.prompt.options
        assert you.moves == []
        await you.choose("Defuse")
        assert you.moves == ["triple duck 3 defuse"]


@pytest.mark.parametrize(
    ("hand", "action", "choice", "move"),
    [
        ("duck joker", ("combo", "pair", None), None, "pair duck 2"),
        ("duck joker", ("play", "joker"), None, "pair duck 2"),
        ("duck joker", ("play", "duck"), None, "pair duck 2"),
        ("sock duck joker", ("play", "joker"), "Duck+Joker", "pair duck 2"),
        ("duck joker joker", ("play", "joker"), "Joker", "pair joker 2"),
        ("skip skip duck joker", ("combo", "pair", "joker"), None, "pair duck 2"),
    ],
)
async def test_a_joker_asks_what_it_stands_for_only_when_that_is_in_doubt(
    hand, action, choice, move
):
    async with seated(position(PILE, hand, "sock")) as you:
        await you.do(*action)
        if choice:
            await you.choose(choice)
        assert you.moves == [move]


async def test_a_nope_is_offered_only_to_a_holder_and_says_what_it_would_do():
    async with seated(attacked("nope")) as you:
        assert "NOPE? Pip attacks you. A Nope cancels Pip's Attack" in you.words
        assert (you.prompt.suggested, you.prompt.caution) == ("nope", Caution.ALL)
        for action in (["play", "skip"], ["draw"]):
            with pytest.raises(IllegalMove, match="waiting for your answer"):
                await you.do(*action)
        await you.do("play", "nope")
        assert you.moves[:2] == ["attack", "nope"]
    async with seated(attacked("skip")) as you:
        assert "Under attack: 2 turns" in you.words


async def test_never_being_asked():
    async with seated(attacked("nope"), nope="never") as you:
        assert "Under attack" in you.words


@pytest.mark.parametrize(
    ("hand", "gift"),
    [("defuse attack", "attack"), ("defuse nope duck", "duck"), ("defuse defuse", "defuse")],
)
async def test_a_favor_suggests_the_defuse_only_if_there_is_nothing_else(hand, gift):
    async with seated(asked_a_favor(hand), nope="never") as you:
        assert (you.prompt.kind, you.prompt.suggested) == ("give", gift)


async def test_two_equal_cards_are_a_secret_so_you_are_asked():
    async with seated(asked_a_favor("duck duck")) as you:
        assert "Choose a card to give" in you.words
        assert you.moves == ["favor 2"]


@pytest.mark.parametrize(
    ("hand", "action", "moves", "told"),
    [
        ("defuse", ["draw"], ["draw", "insert 1"], "it went back in the only slot"),
        ("alter", ["play", "alter"], ["alter", "order 1"], "The pile has only one card"),
        ("favor", ["play", "favor"], ["favor 2"], "Otto was the only possible target."),
    ],
)
async def test_a_choice_with_one_answer_is_made_for_you_and_told(hand, action, moves, told):
    async with seated(position("explosive", hand, "sock")) as you:
        await you.do(*action)
        assert any(told in words_of(prompt) for prompt in you.prompts)
        assert you.moves[: len(moves)] == moves


async def test_an_order_and_a_slot_say_who_would_draw_what():
    game = position(PILE, "alter defuse", "sock", "sock", seats="You,easy,easy")
    _, second, third = game.names
    async with seated(game) as you:
        await you.do("play", "alter")
        assert you.prompt.cards == ("sock", "explosive", "duck")
        assert you.prompt.places == ("top: you", f"#2: {second}", f"#3: {third}")
        note = order_note(you.scene.view, you.viewpoint.narrator, ("duck", "sock", "explosive"))
        assert f"Duck to you, Sock to {second}, Explosive to {third}" in note.text
        await you.do("choose_order", (2, 1, 3))
        await you.do("draw")
        notes = (slot_note(you.scene.view, you.viewpoint.narrator, slot) for slot in (1, 2, 3))
        assert [note.text.split()[-1] for note in notes] == [f"{second}.", f"{third}.", "you."]
