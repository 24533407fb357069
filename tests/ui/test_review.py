"""The review, the replay's jumps, and taking over."""

import pytest
from msgspec.structs import replace

from exploding_tui.coach.reviews import review_game
from exploding_tui.engine import make_rules
from exploding_tui.ui.app import ExplodingApp
from exploding_tui.ui.guest.report import describe
from exploding_tui.ui.kit.context import Guest
from exploding_tui.ui.kit.requests import Open, Watch
from tests.executors import InlineExecutor
from tests.ui.company import SUDDEN_DEATH, evening
from tests.ui.driving import NARROW, SMALL, Player, playing, three_sizes
from tools.harness.games import finished, position

PILE = "duck sock explosive spoon cactus banana"
# By the rule of thumb, move 5 wastes a card. Turn 5 draws the explosive that it showed.
BLUNDER = position(
    "duck duck sock sock explosive spoon cactus banana duck sock",
    *("future attack", ""),
    moves="draw, draw, draw, draw, future, draw",
)


@pytest.mark.slow
@three_sizes
async def test_a_loss_leads_to_its_review_and_on_to_a_better_try(store, size):
    async with playing(store, replace(BLUNDER, moves=BLUNDER.moves[:-1]), size) as you:
        await you.press("d", "y")
        await you.sees("(an estimate)")
        await you.click("Review")
        await you.sees("Chance to win", "Turn 5: drawing cost about", "Better: play Attack.")
        await you.click("1 Worst")
        await you.sees("turn 5 of 5", "MISTAKE Turn 5: drawing cost", "Better: play Attack")
        await you.click("Take over")
        await you.click("With the same deal")
        await you.sees("YOUR TURN")
        await you.press("a")
        assert you.moves()[4:7] == ["future", "attack", "draw"]
        assert store.games.all()[0].origin == "practice"


async def test_a_crowded_chart_still_numbers_some_moves_and_every_mistake(store):
    pile, moves = f"{'duck ' * 26}explosive {PILE}", f"{'draw, ' * 26}future, draw"
    game = position(pile, "future attack", "", moves=moves, combos=False)
    async with playing(store, opening=Watch(game), size=NARROW) as you:
        await you.press("r")
        await you.sees("Chance to win")
        axis = next(line for line in you.lines if line.strip().startswith("turn "))
        assert axis.split()[-1] == "▲27"
        assert axis.count("▲") == len(review_game(game).mistakes) < len(axis.split()) - 3


async def test_a_fresh_deal_keeps_the_cards_that_were_seen(store):
    async with playing(store, opening=Watch(BLUNDER)) as you:
        await you.press("end", "t")
        assert "Take over on turn 5?" in you.text
        await you.press("a")
        await you.sees("YOUR TURN", "Top: EXPLOSIVE Spoon Cactus")
        assert store.games.open(1).record.seed != BLUNDER.seed


async def test_a_replay_jumps_between_decisions_and_between_mistakes(store):
    async with playing(store, opening=Watch(BLUNDER)) as you:
        stops = []
        for key in ("down", "down", "down", "down", "up", "home", "n", "n", "p"):
            await you.press(key)
            stops.append(you.app.screen.moment)
        assert stops == [2, 4, 5, 5, 4, 0, 5, 5, 5]
        await you.press("p")
        assert you.notices == ["No earlier mistake."]


async def test_a_nope_that_only_passes_lead_up_to_is_a_decision(store):
    moves = "draw, skip, pass, pass, draw, draw"
    game = position(f"{PILE} explosive", "nope", "skip", "", moves=moves)
    async with playing(store, opening=Watch(game)) as you:
        await you.press("down", "t", "s")
        await you.sees("NOPE?")
        assert you.moves() == ["draw", "skip", "pass"]


async def test_history_opens_the_review_of_any_seat_at_a_shared_keyboard(store):
    store.games.begin(finished(make_rules("party", players=3), "3", "Ann,Bo,hard"))
    async with playing(store, opening=Open("history")) as you:
        await you.press("r")
        await you.sees("Ann · Accuracy")
        await you.press("v")
        await you.sees("Bo · Accuracy")
        await you.press("w")
        await you.sees("Bo's view")


async def test_a_review_turns_the_replay_beneath_it(store):
    async with playing(store, opening=Watch(BLUNDER)) as you:
        depth = len(you.app.screen_stack)
        await you.press("r", "1")
        assert (you.screen, len(you.app.screen_stack)) == ("Replay", depth)
        assert "turn 5 of 5" in you.text


async def test_one_who_is_out_and_leaves_finds_the_review_in_history(store):
    game = position(f"explosive {PILE}", "skip", "", "")
    async with playing(store, game, pace="slow") as you:
        await you.press("d", "escape")
        await you.until(lambda: you.screen == "Menu")
        await you.open("History")
        await you.press("r")
        await you.sees("in 1 decision")


async def test_taking_over_from_an_online_table_asks_before_leaving_it(store, tmp_path):
    async with evening(tmp_path, SUDDEN_DEATH) as night, night.joined(store, "Ann") as you:
        await night.friend("Bo")
        await you.press("enter")
        await you.sees("YOUR TURN")
        await you.press("d")
        await you.sees("Bo wins game 1!")
        await you.press("s")
        await you.sees("Accuracy")
        await you.press("escape", "escape", "w", "t", "s")
        await you.sees("Leave")
        assert len(store.games.all()) == 1


async def test_a_touch_screen_has_a_button_for_each_jump(store):
    async with playing(store, size=NARROW) as you:
        you.app.add_class("-touch")
        you.app.post_message(Watch(BLUNDER))
        await you.until(lambda: you.screen == "Replay")
        buttons = describe(you.app.screen)["buttons"]
        names = {button.get("name", button["label"]) for button in buttons}
        assert {"Decision: down", "Prev mistake", "Next mistake", "Take over", "Review"} <= names


async def test_a_guest_at_a_private_table_cannot_start_a_game_of_their_own(store):
    app = ExplodingApp(store, InlineExecutor(), Watch(BLUNDER), guest=Guest(None, False))
    async with app.run_test(size=SMALL) as pilot:
        await (you := Player(pilot)).settle()
        await you.press("t")
        assert (you.screen, "Take over" in you.text) == ("Replay", False)
