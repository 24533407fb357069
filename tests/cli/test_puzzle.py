import json
from datetime import date

import pytest

from exploding_tui.play.progress import daily_puzzle
from exploding_tui.puzzles.catalogue import bank, puzzles
from tests.puzzles.attempts import winning_lines

DAY = date(2030, 1, 2)


def listing(run):
    return json.loads(run("puzzle", "--list", "--json").out)


def test_the_list_has_every_puzzle_and_shows_what_is_solved(run):
    assert "Solved!" in run("puzzle", " #1", typed="s\nd\n").out
    entries = listing(run)
    assert [entry["id"] for entry in entries] == list(range(1, len(puzzles()) + 1))
    assert [entry["id"] for entry in entries if entry["solved"]] == [1]
    assert entries[0] == {
        "id": 1,
        "title": "Not today",
        "rating": 580,
        "difficulty": "easy",
        "players": 1,
        "solved": True,
    }
    lines = run("puzzle", "--list").out.splitlines()
    assert lines[1].split() == ["1", "Not", "today", "580", "easy", "1", "yes"]
    assert lines[-1] == "Your rating: 844."


def test_a_puzzle_with_two_rivals_and_nopes_is_won_by_its_solution(run):
    puzzle = next(
        p for p in bank() if p.record.rules.players == 3 and "nope" in p.record.position.hands[2]
    )
    out = run("puzzle", puzzle.id, "--plain", typed=winning_lines(puzzle.record)).out
    assert puzzle.brief in out
    assert f"Solved! {puzzle.lesson}" in out
    assert listing(run)[puzzle.id - 1]["solved"]


def test_the_rivals_hands_are_told_at_each_move(run):
    assert "Rivals: 2 Mira has 2 cards (Banana, Nope)." in run("puzzle", 12).out


def test_a_failed_puzzle_names_the_slip_and_then_shows_its_solution(run):
    assert run("puzzle", 3, "--solution").refused("until you have played it out")
    out = run("puzzle", 1, typed="d\n").out
    assert "Not solved. Your move 1 gave up the sure win: Draw." in out
    assert "Your rating: 644 (-156)." in out
    assert run("puzzle", 1, "--solution").out.splitlines()[1:5] == [
        "The pile, from the top: Explosive, Blank.",
        "You hold Skip.",
        " 1! Play Skip. The top card went to the bottom, unseen.",
        " 2  Draw. You drew a Blank. You won!",
    ]


def test_with_no_number_it_is_one_at_your_level(run):
    title = run("puzzle").out.splitlines()[0].removeprefix("Exploding: ")
    [rating] = [entry["rating"] for entry in listing(run) if entry["title"] == title]
    assert abs(rating - 800) < 100


def test_the_days_puzzle_has_no_hint_until_it_has_been_tried(run, monkeypatch):
    monkeypatch.setattr("exploding_tui.match.lineup.today", lambda: DAY)
    puzzle = daily_puzzle(DAY)
    out = run("puzzle", "--daily", typed="h\n" + winning_lines(puzzle.record)).out
    assert "No hints in the Daily" in out
    assert out.splitlines()[-1] == f"Exploding daily {DAY}: puzzle solved, streak 1"
    assert puzzle.clue in run("puzzle", "--daily", typed="h\n").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["0"], "a puzzle's number"),
        (["99999"], str(len(puzzles()))),
        (["two"], "'two'"),
        ([""], "a puzzle's number"),
        (["1", "--daily"], "choose one"),
        (["1", "--list"], "takes no number"),
        (["--json"], "goes with --list"),
        (["--solution"], "needs a puzzle"),
    ],
)
def test_bad_input_names_its_cause(run, arguments, cause):
    assert run("puzzle", *arguments).refused(cause)
