import shutil

from exploding_tui.match.match import Match
from exploding_tui.play.kinds import kind_of
from exploding_tui.play.progress import (
    SOLVED,
    Progress,
    Tries,
    choose_idea,
    ideas_in_the_bank,
    with_idea,
)
from exploding_tui.puzzles.catalogue import bank, lessons, puzzles
from tests.puzzles.attempts import failed, solved
from tests.storage.test_game_files import DATA
from tools.harness.games import ending

NOT_TODAY = lessons()[2]


def note_result(store, record):
    kind_of(record).note_result(store, record)


def begin_attempt(store, record):
    return kind_of(record).begin(store, record)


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
    assert progress.next_lesson().id == 1


def test_another_game_leaves_no_trace(store):
    note_result(store, ending(won=True))
    assert store.database.read("SELECT key FROM memory") == []


def test_the_stream_finds_the_players_level_and_never_repeats(store):
    served = []
    for _ in range(24):
        progress = Progress(store.key_values)
        served.append(puzzle := progress.at_your_level())
        assert abs(puzzle.rating - progress.rating) < 100
        play = solved if puzzle.rating < 1200 else failed
        note_result(store, play(puzzle.record))
    assert len(set(served)) == len(served)
    assert abs(Progress(store.key_values).rating - 1200) < 100


def test_an_idea_with_few_puzzles_still_starts_near_the_players_level(store):
    progress = Progress(store.key_values)
    for idea in ideas_in_the_bank():
        nearest = min(abs(puzzle.rating - 800) for puzzle in with_idea(idea))
        assert abs(progress.at_your_level(idea).rating - 800) <= nearest + 100


def test_the_stream_has_no_end(store):
    last = bank()[0]
    for puzzle in bank():
        if puzzle != last:
            store.key_values.mark(SOLVED, puzzle.title)
    assert Progress(store.key_values).at_your_level() == last
    note_result(store, failed(last.record))
    assert Progress(store.key_values).at_your_level() == last
    note_result(store, solved(last.record))
    assert Progress(store.key_values).after(last) != last


def test_the_lessons_lead_into_the_stream(store):
    progress = Progress(store.key_values)
    assert progress.after(NOT_TODAY) == lessons()[3]
    assert progress.after(lessons()[-1]) in bank()


def test_leaving_undoes_no_move_of_a_first_try_but_a_later_one_starts_over(store):
    record = lessons()[3].record
    first = solved(record).moves[0]
    Match(begin_attempt(store, record)).apply(first)
    assert begin_attempt(store, record).record.moves == (first,)
    note_result(store, failed(record))
    assert begin_attempt(store, record).record.moves == ()


def test_stored_progress_opens_whole(open_store, home):
    shutil.copy(DATA / "puzzle-progress" / "games.db", home)
    store = open_store()
    progress = Progress(store.key_values)
    assert progress.rating == 683
    assert [puzzle.id for puzzle in puzzles() if progress.has_tried(puzzle)] == [3, 4, 23]
    assert [puzzle.id for puzzle in puzzles() if progress.has_solved(puzzle)] == [3]
    assert progress.tries(lessons()[3]) == Tries(count=1, before=844, after=726)
    assert len(begin_attempt(store, lessons()[11].record).record.moves) == 3
    assert store.games.open(4).record.position == bank()[0].record.position


def test_the_stream_keeps_to_a_chosen_idea(store):
    choose_idea(store.key_values, "doom")
    assert Progress(store.key_values).after(bank()[0]).idea == "doom"
