import shutil
from datetime import date

import pytest

from exploding_tui.engine.moves import DRAW
from exploding_tui.match.match import Match
from exploding_tui.play.daily import puzzle_outcome
from exploding_tui.play.kinds import kind_of, open_table
from exploding_tui.play.progress import SOLVED, Progress, Tries, daily_puzzle
from exploding_tui.play.puzzle import DailyPuzzle
from exploding_tui.puzzles.catalogue import bank, lessons, puzzles
from exploding_tui.storage.games import MovedOn
from tests.executors import InlineExecutor
from tests.puzzles.attempts import failed, solved
from tests.storage.test_game_files import DATA
from tools.harness.games import ending

DAY = date(2027, 3, 1)
NOT_TODAY = lessons()[0]


def note_result(store, record):
    kind_of(record).note_result(store, record)


def begin_attempt(store, record, today):
    return kind_of(record).begin(store, record, today)


def test_only_the_first_try_moves_the_rating(store):
    memory = store.key_values
    note_result(store, failed(NOT_TODAY.record))
    assert Progress(memory).rating == 644
    assert not Progress(memory).has_solved(NOT_TODAY)
    note_result(store, solved(NOT_TODAY.record))
    assert Progress(memory).rating == 644
    assert Progress(memory).has_solved(NOT_TODAY)


def test_a_harder_puzzle_earns_more(open_store, tmp_path):
    ratings = []
    for lesson in (NOT_TODAY, lessons()[10]):
        store = open_store(tmp_path / lesson.title)
        note_result(store, solved(lesson.record))
        ratings.append(Progress(store.key_values).rating)
    assert ratings == [844, 996]


def test_one_that_was_solved_in_the_first_release_stays_solved_and_is_not_rated(store):
    store.key_values.mark(SOLVED, "Not today")
    note_result(store, failed(NOT_TODAY.record))
    progress = Progress(store.key_values)
    assert (progress.has_solved(NOT_TODAY), progress.rating) == (True, 800)
    assert progress.next_lesson().id == 2


def test_another_game_leaves_no_trace(store):
    note_result(store, ending(won=True))
    assert store.database.read("SELECT key FROM memory") == []


def test_the_stream_finds_the_players_level_and_never_repeats(store):
    served = []
    for _ in range(24):
        progress = Progress(store.key_values)
        served.append(puzzle := progress.at_your_level(DAY))
        assert abs(puzzle.rating - progress.rating) < 100
        play = solved if puzzle.rating < 1200 else failed
        note_result(store, play(puzzle.record))
    assert len(set(served)) == len(served)
    assert abs(Progress(store.key_values).rating - 1200) < 100


def test_the_stream_spares_todays_puzzle_and_has_no_end(store):
    today, last = daily_puzzle(DAY), bank()[0]
    for puzzle in bank():
        if puzzle not in (today, last):
            store.key_values.mark(SOLVED, puzzle.title)
    assert Progress(store.key_values).at_your_level(DAY) == last
    note_result(store, failed(last.record))
    assert Progress(store.key_values).at_your_level(DAY) == last
    note_result(store, solved(last.record))
    assert Progress(store.key_values).after(last, DAY) not in (today, last)


def test_the_lessons_lead_into_the_stream(store):
    progress = Progress(store.key_values)
    assert progress.after(NOT_TODAY, DAY) == lessons()[1]
    assert progress.after(lessons()[-1], DAY) in bank()


def test_leaving_undoes_no_move_of_a_first_try_but_a_later_one_starts_over(store):
    record = lessons()[1].record
    first = solved(record).moves[0]
    Match(begin_attempt(store, record, DAY)).apply(first)
    assert begin_attempt(store, record, DAY).record.moves == (first,)
    note_result(store, failed(record))
    assert begin_attempt(store, record, DAY).record.moves == ()


def test_the_first_attempt_at_the_days_puzzle_stands(store):
    memory = store.key_values
    note_result(store, failed(DailyPuzzle(DAY).record(memory)))
    note_result(store, solved(DailyPuzzle(DAY).record(memory)))
    assert puzzle_outcome(DAY, memory) == "failed"
    assert Progress(memory).has_solved(daily_puzzle(DAY))


def test_the_days_puzzle_cannot_be_rehearsed_by_its_number(store):
    record = daily_puzzle(DAY).record
    first = begin_attempt(store, record, DAY)
    assert not open_table(store, first, InlineExecutor()).info.hints
    note_result(store, failed(first.record))
    assert puzzle_outcome(DAY, store.key_values) == "failed"
    assert open_table(store, begin_attempt(store, record, DAY), InlineExecutor()).info.hints


def test_a_second_window_is_no_second_try_at_the_days_puzzle(store):
    record = daily_puzzle(DAY).record
    here, there = (Match(begin_attempt(store, record, DAY)) for _ in range(2))
    here.apply(DRAW)
    with pytest.raises(MovedOn):
        there.apply(solved(record).moves[0])


def test_stored_progress_opens_whole(open_store, home):
    shutil.copy(DATA / "puzzle-progress" / "games.db", home)
    store = open_store()
    progress = Progress(store.key_values)
    assert progress.rating == 683
    assert [puzzle.id for puzzle in puzzles() if progress.has_tried(puzzle)] == [1, 2, 23]
    assert [puzzle.id for puzzle in puzzles() if progress.has_solved(puzzle)] == [1]
    assert progress.tries(lessons()[1]) == Tries(count=1, before=844, after=726)
    assert len(begin_attempt(store, lessons()[11].record, DAY).record.moves) == 3
    assert store.games.open(4).record.position == bank()[0].record.position
