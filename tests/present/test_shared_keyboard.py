"""Whose view is shown, when several people play at one keyboard."""

from tests.present.client import seated
from tools.harness.games import position

PEOPLE = "Ann,Bo,Cy"
PILE = "sock explosive spoon cactus explosive"


def waits_for(you):
    """The name on the curtain. Nobody's hand is in the scene while it hangs."""
    assert (you.prompt.kind, you.scene.view.seat, you.scene.view.hand) == ("curtain", None, ())
    return you.prompt.curtain


async def test_hands_that_everyone_knows_need_no_look():
    game = position("blank explosive explosive", "defuse", "defuse", "defuse", seats=PEOPLE)
    async with seated(game) as you:
        assert waits_for(you) == "Ann"


async def test_a_favor_changes_the_viewer_twice():
    async with seated(position(PILE, "favor skip", "duck duck", "", seats=PEOPLE)) as you:
        await you.look_at_the_deal()
        await you.do("lift_curtain")
        await you.do("play", "favor")
        assert waits_for(you) == "Bo"
        await you.do("lift_curtain")
        await you.do("choose_card", "duck")
        assert waits_for(you) == "Ann"
        await you.do("lift_curtain")
        assert "Bo gave you a Duck." in you.words


async def test_a_favor_from_a_hand_of_one_needs_no_curtain():
    async with seated(position(PILE, "favor skip", "duck", "", seats=PEOPLE)) as you:
        await you.look_at_the_deal()
        await you.do("lift_curtain")
        await you.do("play", "favor")
        assert you.prompt.kind == "turn"
        assert "Bo gave you a Duck." in you.scene.log.lines
        await you.do("play", "skip")
        await you.do("lift_curtain")
        assert "The Favor took your only card" in you.words


async def test_the_last_to_pass_in_private_ends_the_round():
    async with seated(position(PILE, "attack skip", "nope", "", seats=PEOPLE)) as you:
        await you.look_at_the_deal()
        await you.do("lift_curtain")
        await you.do("play", "attack")
        assert (you.labels, you.scene.view.hand) == (["Bo", "nobody"], ())
        await you.choose("Bo")
        await you.do("lift_curtain")
        await you.do("let_pass")
        assert you.moves == ["attack", "pass", "pass"]


async def test_the_cards_to_order_wait_behind_the_curtain():
    game = position("sock explosive duck spoon", "alter", "nope", seats="Ann,Bo")
    async with seated(game) as you:
        await you.look_at_the_deal()
        await you.do("lift_curtain")
        await you.do("play", "alter")
        await you.do("let_pass")
        assert waits_for(you) == "Ann"
        assert not any(you.scene.known_pile)
        assert "Duck" not in str((you.prompt, you.scene.log)).title()
        await you.do("lift_curtain")
        await you.do("choose_order", (2, 1, 3))
        assert you.moves == ["alter", "pass", "order 2 1 3"]


async def test_a_dug_card_is_seen_before_the_curtain_falls():
    async with seated(position("sock explosive cactus", "dig", "sock", seats="Ann,Bo")) as you:
        await you.look_at_the_deal()
        await you.do("lift_curtain")
        await you.do("play", "dig")
        assert you.words.startswith("TURN OVER You drew a Cactus from the bottom.")


async def test_the_curtain_stops_once_one_person_is_left():
    game = position("explosive sock spoon explosive", "", "duck", "", seats="Ann,Bo,easy")
    async with seated(game) as you:
        await you.look_at_the_deal()
        await you.do("lift_curtain")
        await you.do("draw")
        assert you.scene.view.hand == ("duck",)
        await you.do("draw")
        assert you.prompt.headline.tag == "Bo's turn"


async def test_a_resumed_game_opens_behind_the_curtain():
    async with seated(position(PILE, "future skip", "", "", seats=PEOPLE, moves="future")) as you:
        assert waits_for(you) == "Ann"
        assert "Sock" not in str((you.scene.log, you.scene.known_pile)).title()
        assert you.scene.danger.risk.chance > 0
        await you.do("lift_curtain")
        assert you.scene.known_pile[:3] == ("sock", "explosive", "spoon")


async def test_a_game_without_secrets_needs_no_curtain():
    async with seated(position("blank blank explosive", "", "", seats="Ann,Bo")) as you:
        await you.do("draw")
        assert you.prompt.headline.tag == "Bo's turn"
        await you.do("draw")
        await you.do("draw")
        assert (you.over, you.scene.view.winner) == (True, 2)
