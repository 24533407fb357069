import json
import shutil
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from exploding_tui.engine.moves import DRAW
from exploding_tui.match.match import Match
from exploding_tui.play import daily
from exploding_tui.play.campaign.saving import Campaign, todays_run
from exploding_tui.play.daily import LEVELS
from exploding_tui.play.kinds import begin
from exploding_tui.play.puzzle import DailyPuzzle, PuzzleGame
from exploding_tui.play.streak import days_played
from exploding_tui.puzzles.catalogue import bank
from exploding_tui.storage.games import MovedOn
from tests.puzzles.attempts import solved, winning_lines

DATA = Path(__file__).parents[1] / "data"
ONLY_DRAWS = "d\n" * 40


def january(day):
    return date(2030, 1, day)


def solution(level, day=1):
    return winning_lines(DailyPuzzle(january(day), level).puzzle.record)


@pytest.fixture(autouse=True)
def first_of_january(turn_to):
    turn_to(january(1))


def test_the_puzzles_come_in_order_and_end_in_a_grid(run):
    assert "Solved!" in run("puzzle", "--daily", typed=solution("easy")).out
    assert "Solved!" in run("puzzle", "--daily", typed="d\ny\n" + solution("medium")).out
    out = run("puzzle", "--daily", typed="d\ny\nd\ny\nd\nn\n").out
    assert out.splitlines()[-6:-1] == [
        "Exploding Daily 2030-01-01, streak 1",
        "■·· easy",
        "×■· medium",
        "××× hard",
        "Can you beat it? exploding-tui puzzle --daily",
    ]


def test_a_fourth_try_is_practice_and_only_then_is_the_solution_shown(run, store):
    assert "has no hints" in run("puzzle", "Hard", "--daily", typed="h\nd\ny\nd\nn\n").out
    assert run("puzzle", "hard", "--daily", "--solution").refused("keeps its solution")
    assert "Solved!" in run("puzzle", "hard", "--daily", typed="d\ny\n" + solution("hard")).out
    assert daily.results_on(january(1), store).puzzles["hard"].results == (False,) * 3
    assert "The pile, from the top" in run("puzzle", "--daily", "--solution").out


def test_a_try_that_was_lost_is_not_counted_again_by_resuming_it(run, store):
    run("puzzle", "--daily", typed="d\n")
    assert run("resume", 1).refused("is over")
    assert (store.games.summary(1).result, store.games.last_unfinished()) == ("lost", None)
    assert daily.results_on(january(1), store).puzzles["easy"].results == (False,)


def test_two_windows_cannot_both_make_one_try(open_store):
    record = DailyPuzzle(january(1), "easy").puzzle.record
    here, there = (Match(begin(open_store(), record)) for _ in range(2))
    here.apply(DRAW)
    with pytest.raises(MovedOn):
        there.apply(solved(record).moves[0])


def test_the_grid_for_a_chat_names_no_card_or_move(store):
    daily.note_try(january(1), "easy", store, solved=False)
    daily.note_try(january(1), "easy", store, solved=True)
    daily.note_run(january(1), store, daily.RunSoFar(((True, True, True), (False,)), "lost"))
    assert daily.grid(january(1), store, for_a_chat=True)[1:-1] == [
        "🟥🟩⬜ easy",
        "⬜⬜⬜ medium",
        "⬜⬜⬜ hard",
        "🟩🟩🟩 🟥 run, fell in act 2",
    ]


def test_the_run_is_the_same_for_everyone_and_leaves_their_own_alone(open_store, tmp_path, turn_to):
    ann, bo = open_store(), open_store(tmp_path / "bo")
    own = Campaign(ann).start("runner")
    first = todays_run(ann).run
    assert first == todays_run(bo).run
    assert (Campaign(ann).run, Campaign(ann).collection.runs) == (own, 1)
    turn_to(january(2))
    assert (todays_run(ann).run.seed, todays_run(ann).run.kit) != (first.seed, first.kit)
    assert Campaign(ann, january(1)).run == first


def test_the_run_is_played_once_and_keeps_the_streak(run, store):
    typed = "1\nd\npass\ninsert 1\ngive defuse\ngive skip\ngive future\ngive attack\n" * 400
    out = run("campaign", "--daily", typed=typed).out
    status = json.loads(run("campaign", "--daily", "--status", "--json").out)
    assert (status["over"], status["daily"], daily.attendance(store).streak) == (True, True, 1)
    assert f"run, fell in act {status['act']}" in out
    games = len(store.games.all())
    assert "Exploding Daily" in run("campaign", "--daily", typed=typed).out
    assert len(store.games.all()) == games
    assert run("campaign", "--daily", "--new").refused("one run")


def test_play_daily_is_only_a_seed(run, store):
    out = run("play", "--daily", typed="h\n" + ONLY_DRAWS).out
    assert ("Hint:" in out, out.endswith("Seed: 2030-01-01\n")) == (True, True)
    assert (store.games.summary(1).origin, daily.attendance(store).days) == ("chosen", 0)


def test_there_is_one_streak(run, turn_to):
    for day in (1, 2, 3):
        turn_to(january(day))
        run("puzzle", "--daily", typed="d\n")
    stats = json.loads(run("stats", "--json").out)
    assert stats["days_played"] == {"days": 3, "streak": 3, "best_streak": 3}
    assert (stats["daily"]["streak"], stats["daily"]["best_streak"]) == (3, 3)


@pytest.mark.parametrize(
    ("played", "today", "expected"),
    [
        ({1: 0, 2: 0}, (3, 0), (2, 2, 2)),
        ({1: 0, 2: 0}, (4, 0), (2, 0, 2)),
        ({1: 0, 3: 0}, (3, 0), (2, 1, 1)),
        pytest.param({1: -8, 2: -8}, (4, 11), (2, 2, 2), id="just flown over the date line"),
        pytest.param({1: -8, 3: 11, 4: 11}, (4, 11), (3, 3, 3), id="a date was skipped"),
        pytest.param({1: -8, 4: 11}, (4, 11), (2, 1, 1), id="and a day was missed too"),
        pytest.param({1: 13, 2: 13}, (1, -10), (2, 2, 2), id="flown back to yesterday"),
        pytest.param({1: 0, 30: 0}, (2, 0), (1, 1, 1), id="a clock that was wrong"),
    ],
)
def test_travel_breaks_no_streak(played, today, expected):
    offsets = {str(january(day)): 60 * hours for day, hours in played.items()}
    assert days_played(offsets, january(today[0]), 60 * today[1]) == expected


@pytest.mark.parametrize(
    ("zone", "day"), [("America/Los_Angeles", 1), ("UTC", 2), ("Pacific/Auckland", 2)]
)
def test_the_day_turns_at_the_players_own_midnight(store, turn_to, zone, day):
    turn_to(datetime(2030, 1, 2, 1, tzinfo=UTC))
    store.time_zone = ZoneInfo(zone)
    assert store.today() == january(day)


@pytest.mark.parametrize("first", [date(2026, 12, 31), date(2027, 7, 1), date(2040, 2, 29)])
def test_no_puzzle_comes_twice_in_a_year_or_is_in_the_bank(first):
    days = [first + timedelta(n) for n in range(366)]
    positions = [DailyPuzzle(day, level).puzzle.record.position for day in days for level in LEVELS]
    assert len({*positions} - {puzzle.record.position for puzzle in bank()}) == 3 * 366


def test_a_day_that_the_first_release_stored_is_a_day_played(open_store, home, turn_to):
    shutil.copytree(DATA / "format-1", home, dirs_exist_ok=True)
    turn_to(date(2026, 12, 26))
    assert daily.attendance(open_store()) == (1, 1, 1)


def test_the_sample_keeps_its_score_and_its_deleted_attempt(open_store, home, turn_to):
    shutil.copytree(DATA / "daily-1", home, dirs_exist_ok=True)
    turn_to(day := date(2026, 12, 25))
    assert daily.results_on(day, open_store()).old_score == daily.OldScore(35, False)
    assert daily.attendance(open_store()).streak == 1


def test_an_old_daily_puzzle_is_still_the_one_that_it_was():
    assert PuzzleGame.labelled("Daily puzzle 2026-12-25").puzzle.title == "Early window"
