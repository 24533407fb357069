import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from exploding_tui.engine import make_rules
from exploding_tui.engine.moves import DRAW, Move
from exploding_tui.match.match import Match
from exploding_tui.play import daily
from exploding_tui.play.kinds import begin
from exploding_tui.storage.games import MovedOn
from tools.harness.games import dealt

DATA = Path(__file__).parents[1] / "data"
ONLY_DRAWS = "d\n" * 40
PERFECT_BUT_LOST = "dddddfddsfdddddd"
"""On the first of January. The last draw explodes with a Skip in hand."""


def january(day):
    return date(2030, 1, day)


@pytest.fixture
def play_on(run, monkeypatch):
    def play_on(day, typed=ONLY_DRAWS):
        for module in ("match.lineup", "cli.stats"):
            monkeypatch.setattr(f"exploding_tui.{module}.today", lambda: january(day))
        return run("play", "--daily", typed=typed)

    return play_on


def test_the_deal_is_scored_by_the_accuracy_of_its_review(play_on, run, store):
    out = play_on(1).out
    review = json.loads(run("review", "1", "--json").out)
    assert review["accuracy"] < 100
    assert daily.results_on(january(1), store).score == daily.Score(review["accuracy"], False)
    assert out.startswith("Exploding: Daily Tactics")
    assert f"daily 2030-01-01: accuracy {review['accuracy']} (exploded), streak 1\n" in out


def test_only_the_counted_attempt_is_without_hints(play_on, store):
    counted = play_on(1, "h\n" + ONLY_DRAWS).out
    score = daily.results_on(january(1), store).score
    practice = play_on(1, "h\nf\n" + ONLY_DRAWS).out
    assert ("No hints in the Daily" in counted, "Hint:" in counted) == (True, False)
    assert ("Hint:" in practice, "Exploding daily" in practice) == (True, False)
    assert daily.results_on(january(1), store).score == score


def test_a_resumed_attempt_has_no_hints_either(play_on, run):
    play_on(1, "f\nq\n")
    assert "No hints in the Daily" in run("resume", typed="h\n").out


def test_either_half_keeps_the_streak_however_it_goes(play_on, run, store):
    play_on(1)
    daily.note_puzzle(january(2), store.key_values, solved=False)
    play_on(3)
    play_on(4, "f\nq\n")
    stats = json.loads(run("stats", "--json").out)
    assert stats["days_played"] == {"days": 3, "streak": 3, "best_streak": 3}
    assert stats["daily"]["games"] == 2
    assert daily.attendance(january(5), store) == (3, 0, 3)


def test_the_line_to_share_has_both_halves(play_on, store):
    daily.note_puzzle(january(1), store.key_values, solved=True)
    assert daily.share_line(january(1), store).endswith("01: puzzle solved, streak 1")
    assert "01: puzzle solved, accuracy " in play_on(1).out


@pytest.mark.parametrize(("typed", "days"), [(ONLY_DRAWS, 1), ("f\nq\n", 0)])
def test_deleting_the_attempt_gives_no_second_one_and_keeps_the_streak(play_on, store, typed, days):
    play_on(1, typed)
    for _ in range(2):
        store.games.delete(store.games.summary(1))
        assert "this is practice" in play_on(1).err
        assert daily.attendance(january(1), store).days == days


def test_a_look_at_the_deal_does_not_spend_it(play_on, store):
    play_on(1, "q\n")
    assert (play_on(1).err, store.games.summary(1).origin) == ("", "daily")


def test_two_windows_cannot_both_make_the_attempt(open_store):
    rules = make_rules("tactics")
    record = daily.daily_record(rules, dealt(rules).seats, january(1))
    one, two = (Match(begin(open_store(), record)) for _ in range(2))
    one.apply(Move("future"))
    with pytest.raises(MovedOn):
        two.apply(DRAW)


def test_only_a_loss_with_a_mistake_has_regrets(play_on):
    perfect = play_on(1, "\n".join(PERFECT_BUT_LOST)).out
    assert "accuracy 100 (exploded)" in perfect
    assert ("no mistakes" in perfect, "In hindsight" in perfect) == (True, False)
    careless = play_on(1).out
    assert ("no mistakes" in careless, "In hindsight" in careless) == (False, True)


def test_a_day_that_the_first_release_stored_is_a_day_played(open_store, home):
    shutil.copytree(DATA / "format-1", home, dirs_exist_ok=True)
    assert daily.attendance(date(2026, 12, 26), open_store()) == (1, 1, 1)


def test_the_sample_keeps_its_score_and_its_deleted_attempt(open_store, home):
    shutil.copytree(DATA / "daily-1", home, dirs_exist_ok=True)
    store, day = open_store(), date(2026, 12, 25)
    assert daily.share_line(day, store).endswith("25: accuracy 35 (exploded), streak 1")
    assert daily.attempt_on(day, store.games) is None
