"""Choosing a rival, and the level that the menu suggests."""

from msgspec.structs import replace

from exploding_tui.bots.arena import rotated_game
from exploding_tui.bots.roster import make_bot
from exploding_tui.engine import make_rules
from exploding_tui.engine.modes import Choices
from exploding_tui.engine.record import Seat
from exploding_tui.engine.replay import last_state
from exploding_tui.match.lineup import new_record
from exploding_tui.play.ladder import rating, records
from tests.ui.company import evening
from tests.ui.driving import playing

DUEL = make_rules("party", players=2)


def play_duels(store, you, rival, games):
    for game in range(games):
        played = rotated_game(DUEL, [make_bot(you), make_bot(rival)], "rated", 2 * game)
        record = new_record(DUEL, (Seat("You", you=True), Seat("Otto", rival)))
        record = replace(record, seed=played.seed)
        store.games.begin(record).save(
            played.moves, last_state(replace(record, moves=played.moves))
        )


def test_a_players_rating_finds_the_level_that_they_play_at(store):
    assert rating(store) == (1000, 0)
    play_duels(store, "level5", "level4", 60)
    assert rating(store).even_match in ("level4", "level5", "level6")
    assert records(store)["Otto"].games == 60


async def test_the_menu_suggests_a_level_and_seats_the_chosen_rival(store):
    play_duels(store, "hard", "easy", 2)
    async with playing(store) as you:
        await you.press("down")
        assert "Your rating is" in you.text
        await you.press("r", "right", "right", "right")
        assert "Otto, usually normal. You have won 2 of 2." in you.text
        await you.press("right", "enter", "enter")
        await you.sees("turn 1")
        assert you.app.screen.scene.rivals[0].name == "Juno"


async def test_an_owner_seats_a_rival_in_the_lobby(store, tmp_path):
    party = Choices(mode="party", players=3)
    async with evening(tmp_path, party) as night, night.joined(store, "Ann") as you:
        await you.press("b", "right", "enter")
        await you.sees("3 Tilly")
        await you.press("enter")
        await you.sees("YOUR TURN")
        assert night.room.game.record.seats[2] == Seat("Tilly", "easy")
