"""The screens around the table."""

import pytest

from exploding_tui.engine import make_rules
from exploding_tui.high_card.cards import parse_deck
from exploding_tui.play.draft import Draft
from exploding_tui.ui.kit.requests import PlayHighCard, Watch
from tests.high_card.test_high_card import DECK
from tests.ui.driving import playing
from tools.harness.games import dealt, finished, on_file, position


async def test_the_menu_leads_with_decisions_and_sets_the_players(store):
    async with playing(store) as you:
        assert you.text.index("Party") < you.text.index("Tactics") < you.text.index("Roulette")
        await you.press("down", "left", "left", *"bbbbb")
        assert "1 hard bot" in you.text
        await you.press("enter")
        assert [seat.bot for seat in you.table.seats] == [None, "hard"]


async def test_the_command_palette(store):
    async with playing(store) as you:
        commands = {c.title: c for c in you.app.get_system_commands(you.app.screen)}
        assert "Screenshot" not in commands
        commands["Theme"].callback()
        commands["Roulette"].callback()
        await you.settle()
        assert (you.app.theme, "Roulette" in you.text) == ("exploding-light", True)


async def test_high_card_from_the_new_deck_to_a_tally(store):
    opening = PlayHighCard(None, "1", parse_deck(DECK))
    async with playing(store, opening=opening) as you:
        assert sum(you.text.count(suit) for suit in "♥♦♣♠") == 52
        await you.press("enter", "enter", "space")
        assert "Joe leads with 10♣" in you.text
        await you.press("enter")
        assert "Bill leads with 10♥" in you.text
        assert "10s tie, and Hearts beat Clubs" in you.text
        await you.press("enter")
        assert all(t in you.text for t in ("Jim wins with Q♣", "Queen outranks 10", "Wins: Jim 1"))
        await you.press("v")
        assert "Q♣││10♣││10♥" in you.text.replace(" ", "")
        await you.press("enter", "a")
        assert "round 2" in you.text


@pytest.mark.slow
async def test_52_pasted_players_fit_and_are_remembered(store):
    names = [f"Player {number:02}" for number in range(52)]
    async with playing(store, animation=True) as you:
        await you.open("High Card")
        await you.press("p")
        await you.type("Ann")
        assert "2 to 52 players" in you.text
        await you.type("\r\n".join(names))
        await you.press("enter", "enter", "a", "x")
        assert all(name in you.text for name in names)
        assert "wins with A♥" in you.text
        await you.press("escape")
        await you.open("High Card")
        assert "Playing: Player 00" in you.text


@pytest.mark.slow
async def test_setting_up_saving_and_playing_a_custom_game(store):
    async with playing(store) as you:
        await you.open("Custom game")
        assert "simulated games" in you.text
        await you.press("left")
        assert "5.88% with perfect play" in you.text
        await you.press("tab", "0", "enter")
        assert "Too few explosives" in you.text
        await you.press("right", "down", "down", "1", "9")
        assert "5.00%" in you.text
        await you.click("Players", right=30)
        await you.click("2 Bot")
        await you.press("n")
        await you.type(" Bo ")
        await you.press("s")
        await you.type("../x")
        assert "cannot have" in you.text
        await you.type("Twenty")
        await you.press("escape")
        await you.open("Saved games")
        await you.press("enter")
        game = you.table
        assert (game.label, game.names) == ("Twenty", ("Player 1", "Bo"))
        assert game.rules == make_rules("roulette", players=2, pile={"blank": 19})
        await you.press("escape")
        await you.open("Custom game")
        assert "2 Bo" in you.text


@pytest.mark.slow
async def test_every_house_rule_can_be_changed(store):
    async with playing(store) as you:
        await you.open("Custom game")
        await you.burst(*["down", "left"] * 5, "down", "down", "right", "enter")
        game = you.table
        rules = {"deal": 6, "after_defuse": "reshuffle", "skip": "bury", "combos": False}
        assert game.rules == make_rules("party", players=3, **rules)
        assert [seat.bot for seat in game.seats] == [None, "level3", "normal"]


def test_a_remembered_set_up_cannot_name_code(store):
    store.key_values.remember(
        "setup", {"choices": {"mode": "party"}, "seats": [{"name": "", "bot": "os:abort"}]}
    )
    assert store.key_values.recall("setup", Draft) is None


async def test_a_broken_saved_game_is_reported(store, home):
    (home / "games").mkdir()
    (home / "games" / "[b]Bad.toml").write_text("player = 2")
    async with playing(store) as you:
        await you.open("Saved games")
        assert "▶ [b]Bad" in you.text
        await you.press("enter")
        assert "did you mean 'players'" in you.notices[0]


async def test_a_saved_game_with_a_modes_name_is_played_under_its_own(store, home):
    (home / "games").mkdir()
    (home / "games" / "mayhem.toml").write_text('mode = "roulette"')
    async with playing(store) as you:
        await you.open("Saved games")
        await you.press("enter")
        await you.sees("EXPLODING · own: mayhem")
        assert you.table.label == "own: mayhem"


@pytest.mark.slow
async def test_settings_apply_at_once_and_last(store, open_store):
    async with playing(store) as you:
        await you.open("Settings")
        await you.press("enter")
        await you.type("Ann")
        await you.press("down", "right")
        assert you.app.theme == "exploding-light"
        await you.press("up", "tab", "enter", "s")
        assert "both draw and skip" in you.text
        await you.press("enter", "f9", "escape")
        await you.open("Defuse")
        await you.press("d", "f9")
        assert you.moves() == ["draw"]
    saved = open_store().settings.values
    assert (saved.name, saved.theme, saved.keys) == ("Ann", "light", {"draw": "f9"})


async def test_two_keys_can_swap(store):
    game = position("blank blank explosive", "skip")
    async with playing(store, game, keys={"draw": "s", "skip": "d", "help": "/"}) as you:
        assert "s Draw" in you.text
        await you.press("s", "d", "slash")
        assert (you.moves(), you.screen) == (["draw", "skip"], "Reading")


async def test_history_opens_a_replay_that_steps_both_ways(store):
    moves = "draw, draw, draw"
    store.games.begin(position("duck sock explosive", "", "spoon", moves=moves))
    on_file(store, dealt(make_rules("party")))
    async with playing(store) as you:
        await you.open("History")
        await you.press("down", "enter", "right", "right")
        assert "Otto drew a card." in you.text
        await you.press("v")
        assert "Otto drew a Sock." in you.text
        assert "Top: EXPLOSIVE" in you.prose
        await you.press("left")
        assert "Otto drew" not in you.text
        await you.press("r")
        assert "You exploded on turn 3" in you.text
        await you.press("escape", "escape", "up", "enter")
        assert you.screen == "Table"


async def test_a_replay_plays_by_itself_and_shows_mistakes(store):
    game = position("blank explosive blank", "future skip", moves="draw, draw")
    async with playing(store, opening=Watch(game)) as you:
        await you.press("space")
        assert "Pause" in you.text
        assert "FUTURE" in you.text
        await you.press("home", "right")
        assert "Turn 2: drawing cost 50.0 points" in you.text
        await you.press("space")
        assert "the end" in you.text
        assert "Pause" not in you.text


async def test_statistics(store):
    for seed in "123":
        store.games.begin(finished(make_rules("roulette"), seed))
    async with playing(store) as you:
        await you.open("Statistics")
        assert "of 3; perfect play expects about 0.2." in you.text


async def test_the_set_up_screen_seats_six_at_a_party(store):
    async with playing(store) as you:
        await you.open("Custom game")
        await you.press(*["down"] * 5, "6", "enter")
        assert you.screen == "Table"
        assert "5 explosives in the pile" in you.text


async def test_a_custom_game_cannot_take_the_name_of_a_mode(store):
    async with playing(store) as you:
        await you.open("Custom game")
        await you.press("s")
        await you.type("Party")
        assert "A built-in game has that name" in you.text
        assert store.custom_games.names() == []


async def test_the_high_card_tally_forgets_players_who_have_left(store):
    async with playing(store) as you:
        await you.open("High Card")
        await you.press("a")
        assert "Wins:" in you.text
        await you.press("p")
        await you.type("Ann, Bo")
        assert "Wins:" not in you.text
