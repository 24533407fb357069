"""One person at the table."""

import pytest

from exploding_tui.engine import make_rules
from exploding_tui.engine.cards import CARDS, DEFINITIONS, NEVER_HELD
from exploding_tui.engine.moves import DRAW
from exploding_tui.match.match import Match
from tests.ui.driving import LARGE, playing
from tools.harness.games import dealt, ending, position

SAFE = "sock spoon cactus banana " * 4


@pytest.mark.parametrize("mode", ["roulette", "defuse"])
@pytest.mark.parametrize(("won", "words"), [(True, "You beat the pile"), (False, "You exploded")])
async def test_a_whole_game_and_the_next(store, mode, won, words):
    game = ending(won, make_rules(mode))
    async with playing(store, dealt(game.rules, game.seed)) as you:
        await you.burst(*"d" * len(game.moves))
        assert you.screen == "Result"
        assert all(text in you.text for text in (words, f"seed {game.seed}", "Tactics or Party"))
        await you.press("enter")
        assert "game 2 · turn 1" in you.text


async def test_the_mouse_alone_wins_tactics(store):
    async with playing(store, position("explosive blank", "future skip")) as you:
        await you.click("FUTURE")
        await you.click("FUTURE")
        assert "100%" in you.text
        assert "Top: EXPLOSIVE Blank" in you.prose
        await you.click("SKIP")
        await you.click("enter Play")
        await you.click("next of 2")
        assert "You beat the pile" in you.text
        await you.click("Menu")
        assert you.screen == "Menu"


async def test_drawing_a_known_explosive_with_a_way_out_asks_first(store):
    async with playing(store, position("explosive blank", "future skip")) as you:
        await you.press("f", "d", "d", "enter")
        assert you.moves() == ["future"]
        await you.press("d", "y")
        assert "Turn 1: drawing cost 100.0 points. Better: play Skip." in you.prose


async def test_a_refusal_says_why_and_space_never_draws(store):
    async with playing(store, position("blank explosive", "defuse")) as you:
        await you.press("right")
        for key, why in (("enter", "cannot be played"), ("s", "no Skip"), ("p", "no pairs")):
            await you.press(key)
            assert why in you.text
        await you.press("space")
        assert you.moves() == []


async def test_targets_take_a_key_and_escape_backs_out(store):
    game = position(f"{SAFE} explosive explosive", "favor duck duck duck", "sock", "defuse sock")
    async with playing(store, game) as you:
        await you.press("t", "3", "escape")
        assert (you.screen, you.moves()) == ("Table", [])
        await you.burst("t", "3", "e", "v")
        await you.click("Otto (1 card)")
        assert you.moves() == ["triple duck 3 defuse", "favor 2", "give sock"]
        assert "You stole a Defuse from Juno" in you.text


async def test_a_sole_target_is_chosen_but_useful_cards_are_never_paired_on_one_key(store):
    async with playing(store, position("explosive", "defuse defuse duck duck", "sock")) as you:
        await you.press("p")
        assert "Which cards" in you.text
        await you.press("right", "enter")
        assert you.moves() == ["pair duck 2"]


@pytest.mark.parametrize(
    ("keys", "slots"),
    [
        ("t", [1]),
        ("b", [17]),
        ("r", range(1, 18)),
        ("1 2 enter", [12]),
        ("0 1 9 enter", [9]),
        ("left left enter", [16]),
        ("d space s right enter", [2]),
    ],
)
async def test_choosing_a_slot(store, keys, slots):
    async with playing(store, position(f"explosive {SAFE}", "defuse skip", "")) as you:
        await you.burst("d", *keys.split())
        assert you.moves()[1] in [f"insert {slot}" for slot in slots]


async def test_a_number_past_the_bottom_says_which_slot_it_has_become(store):
    async with playing(store, position(f"explosive {SAFE}", "defuse skip", "")) as you:
        await you.press("d", "1", "9")
        assert "There is no slot 19, so this is slot 9." in you.text


async def test_giving_a_card(store):
    game = position(
        f"{SAFE} explosive", "favor", "defuse skip duck", seats="easy,You", moves="favor 2"
    )
    async with playing(store, game) as you:
        await you.press("d")
        assert "The Favor comes first" in you.text
        await you.press("s", "enter")
        assert you.moves()[1] == "give skip"


async def test_a_nope_by_key(store):
    game = position(f"nope {SAFE} explosive", "attack", "nope", seats="easy,You", moves="attack")
    async with playing(store, game) as you:
        assert all(text in you.text for text in ("Pip attacks you.", "A Nope cancels Pip's Attack"))
        await you.press("d", "n")
        assert you.moves()[:2] == ["attack", "nope"]


@pytest.mark.parametrize(("key", "play"), [("space", "Otto plays Skip"), ("z", "Wren plays Skip")])
async def test_resting_passes_until_a_play_affects_you(store, key, play):
    hands, seats = (*["future skip"] * 3, "nope"), "normal,normal,normal,You"
    game = position("explosive sock explosive explosive", *hands, seats=seats, moves="future")
    async with playing(store, game) as you:
        await you.press(key)
        assert f"NOPE? {play}" in you.prose


async def test_the_pace_does_not_tell_whether_a_bot_holds_a_nope(store):
    screens = []
    for hand in ("nope", "duck"):
        pile = f"{SAFE} explosive {'duck' if hand == 'nope' else 'nope'}"
        async with playing(store, position(pile, "future", hand), pace="slow", tips=False) as you:
            await you.press("f")
            screens.append(you.text)
    assert "You saw" in screens[0]
    assert screens[0] == screens[1]


async def test_space_hurries_the_bots_and_being_out_offers_the_result(store, monkeypatch):
    monkeypatch.setattr("exploding_tui.match.pace.PAUSES", {"instant": 1000})
    async with playing(store, position(f"explosive {SAFE} explosive", "", "", "")) as you:
        await you.press("d")
        assert "You are out" in you.text
        assert "Otto drew" not in you.text
        await you.press("space")
        assert "Otto drew" in you.text
        await you.press("enter")
        await you.game_ends()
        assert "Juno wins!" in you.text


async def test_leaving_once_you_are_out_finishes_the_game(store):
    async with playing(
        store, position(f"explosive {SAFE} explosive", "", "", ""), pace="slow"
    ) as you:
        await you.press("d", "escape")
        await you.game_ends()
        assert (you.screen, store.games.all()[0].result) == ("Menu", "lost")


async def test_a_rematch_rotates_who_begins_and_keeps_the_score(store):
    whoever_begins_loses = make_rules("roulette", players=2, pile={"blank": 0})
    async with playing(store, dealt(whoever_begins_loses)) as you:
        await you.press("d", "enter")
        assert "Series: Otto 1 · You 1" in you.text


async def test_ten_seats_and_a_hand_of_25_fit(store):
    kinds = [card for card in CARDS if card not in NEVER_HELD]
    game = position("explosive " * 9, " ".join([*kinds, *kinds, "duck"]), *["duck"] * 9)
    async with playing(store, game) as you:
        assert all(card.upper() in you.text for card in kinds)
        assert all(f"{n} {name}" in you.text for n, name in enumerate(game.names[1:], 2))
        assert "q Quit" in you.text
        await you.press("v", "0")
        assert you.moves()[0] == "favor 10"


async def test_hints_the_log_and_the_help(store):
    async with playing(store, position("blank explosive blank", "future skip")) as you:
        await you.press("h")
        assert "Chance to win:" in you.text
        await you.press("d", "l")
        assert "Blank\u00a01/2" in you.text
        await you.press("escape", "question_mark", "end")
        assert "The top card goes to the bottom" in you.text
        assert "Attack" not in you.text


async def test_the_meter_and_hints_can_be_switched_off(store):
    async with playing(store, dealt(make_rules("tactics")), meter=False, hints=False) as you:
        assert "%" not in you.text
        assert "Hint" not in you.text
        await you.press("h")
        assert "switched off" in you.text


async def test_each_tip_is_given_once(store):
    for first_time in (True, False):
        async with playing(store, position("blank blank explosive", "skip")) as you:
            assert (DEFINITIONS["skip"].tip in you.text) == first_time
            await you.press("d")
            assert (DEFINITIONS["blank"].tip in you.text) == first_time


async def test_continue_returns_to_the_same_knowledge(store):
    async with playing(store, position("blank explosive blank", "future"), tips=False) as you:
        await you.press("f", "escape")
        assert "▶ Continue" in you.text
        await you.press("enter")
        assert "Top: Blank EXPLOSIVE Blank" in you.prose


async def test_a_game_that_another_copy_has_advanced_is_left(store, open_store):
    async with playing(store, position("blank blank blank explosive", "")) as you:
        await you.press("d")
        Match(open_store().games.open(1)).apply(DRAW)
        await you.press("d")
        assert (you.screen, you.moves()) == ("Menu", ["draw", "draw"])
        assert "another window" in you.notices[0]


async def test_not_saving_is_said_once(store):
    async with playing(store, position("blank blank blank explosive", "")) as you:
        store.database.read("PRAGMA query_only = ON")
        await you.press("d", "d")
        assert "turn 3" in you.text
        assert ["Not saving" in notice for notice in you.notices] == [True]


async def test_a_large_terminal_gets_large_art(store):
    async with playing(store, position("blank blank explosive", "skip"), size=LARGE) as you:
        await you.press("d")
        assert "B L A N K" in you.text
