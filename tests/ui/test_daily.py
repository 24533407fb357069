from datetime import date

import pytest
from msgspec.structs import replace

from exploding_tui.coach.reviews import review_game
from exploding_tui.engine import legal_moves, make_rules, reduce
from exploding_tui.engine.replay import last_state
from exploding_tui.play.kinds import begin
from exploding_tui.play.puzzle import DailyPuzzle
from exploding_tui.ui.kit.requests import Open
from tests.play.test_daily import PERFECT_BUT_LOST
from tests.ui.driving import NARROW, SMALL, playing
from tools.harness.games import finished

ATTEMPT = finished(make_rules("tactics"), "2030-01-01", origin="daily")


@pytest.fixture(autouse=True)
def turn_to(monkeypatch):
    def turn_to(day):
        monkeypatch.setattr("exploding_tui.match.lineup.today", lambda: date(2030, 1, day))

    turn_to(1)
    return turn_to


@pytest.mark.slow
@pytest.mark.parametrize("size", [SMALL, NARROW])
async def test_a_perfect_loss_scores_100_and_gives_a_line_to_share(store, size):
    line = "Exploding daily 2030-01-01: accuracy 100 (exploded), streak 1"
    async with playing(store, size=size) as you:
        await you.open("Daily")
        await you.press("down", "enter", "h")
        assert "No hints in the Daily" in you.prose
        await you.burst(*PERFECT_BUT_LOST)
        await you.sees(line, "no mistakes")
        assert (you.screen, "Daily" in you.lines[0]) == ("Result", True)
        assert "hindsight" not in you.prose
        await you.press("c")
        assert you.app.clipboard == line
        await you.press("escape")
        await you.sees(line, "1 day in a row")
        await you.press("down", "enter")
        assert (you.screen, len(store.games.all())) == ("Result", 1)


async def test_an_attempt_that_was_left_goes_on(store):
    async with playing(store, opening=Open("daily")) as you:
        await you.press("down", "enter", "f", "escape")
        await you.open("Daily")
        await you.press("down")
        assert "unfinished" in you.text
        await you.press("enter")
        assert (you.screen, you.moves()) == ("Table", ["future"])


@pytest.mark.parametrize("day", [1, 3])
async def test_a_deal_that_was_finished_without_a_score_gets_one(store, turn_to, day):
    begin(store, ATTEMPT)
    turn_to(day)
    async with playing(store, opening=Open("daily")) as you:
        await you.game_ends()
        row = next(line for line in you.lines if "Accuracy" in line)
        assert row.split()[-1 - day] == str(review_game(ATTEMPT).accuracy)


@pytest.mark.parametrize("page", ["menu", "daily"])
async def test_a_page_left_open_past_midnight_moves_on(store, turn_to, page):
    begin(store, ATTEMPT)
    async with playing(store, opening=Open(page)) as you:
        assert "streak 1" in you.text
        turn_to(3)
        await you.press("down")
        assert "streak 1" not in you.text


async def test_deleting_a_puzzle_that_was_begun_fails_it_and_takes_no_move_back(store):
    record = DailyPuzzle(date(2030, 1, 1)).record(store.key_values)
    state = last_state(record)
    move = next(move for move in legal_moves(state) if not reduce(state, move)[0].over)
    store.games.begin(replace(record, moves=(move,)))
    async with playing(store, opening=Open("daily")) as you:
        assert "Today's puzzle unfinished" in you.prose
        await you.press("escape")
        await you.open("History")
        await you.press("d")
        assert "as failed." in you.prose
        await you.press("y", "escape")
        await you.open("Daily")
        assert "01: puzzle failed, streak 1" in you.prose
