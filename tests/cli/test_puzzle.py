import json

import pytest

from exploding_tui.puzzles.catalogue import bank, puzzles
from tests.puzzles.attempts import winning_lines


def listing(run):
    return json.loads(run("puzzle", "--list", "--json").out)


def test_the_list_has_every_puzzle_and_shows_what_is_solved(run):
    assert "Solved!" in run("puzzle", " #3", typed="s\nd\n").out
    entries = listing(run)
    assert [entry["id"] for entry in entries] == list(range(1, len(puzzles()) + 1))
    assert [entry["id"] for entry in entries if entry["solved"]] == [3]
    assert entries[2] == {
        "id": 3,
        "title": "Not today",
        "rating": 580,
        "difficulty": "easy",
        "idea": None,
        "players": 1,
        "solved": True,
    }
    lines = run("puzzle", "--list").out.splitlines()
    assert lines[3].split() == ["3", "Not", "today", "580", "easy", "1", "yes"]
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
    assert run("puzzle", 5, "--solution").refused("until you have played it out")
    out = run("puzzle", 3, typed="d\n").out
    assert "Not solved. Your move 1 gave up the sure win: Draw." in out
    assert "Your rating: 644 (-156)." in out
    assert run("puzzle", 3, "--solution").out.splitlines()[1:5] == [
        "The pile, from the top: Explosive, Blank.",
        "You hold Skip.",
        " 1! Play Skip. The top card went to the bottom, unseen.",
        " 2  Draw. You drew a Blank. You won!",
    ]


def test_with_no_number_it_is_one_at_your_level(run):
    title = run("puzzle").out.splitlines()[0].removeprefix("Exploding: ")
    [rating] = [entry["rating"] for entry in listing(run) if entry["title"] == title]
    assert abs(rating - 800) < 100


def test_an_idea_is_chosen_by_its_id_or_its_title(run):
    entries = json.loads(run("puzzle", "--list", "--json", "--idea", " Setting a TRAP").out)
    assert {entry["idea"] for entry in entries} == {"sacrifice"}
    title = run("puzzle", "--idea", "sacrifice").out.splitlines()[0].removeprefix("Exploding: ")
    assert title in [entry["title"] for entry in entries]


def test_a_try_ends_as_soon_as_the_sure_win_has_gone_and_another_is_offered(run, store):
    out = run("puzzle", 2, typed="attack\ny\n" + winning_lines(puzzles()[1].record)).out
    assert (
        out.index("gave up the sure win") < out.index("Type y to try again") < out.index("Solved!")
    )
    assert [(game.result, game.moves) for game in store.games.all()][1] == ("lost", 1)


def test_the_first_skip_that_is_taught_is_partys():
    skips = [puzzle.record.rules.skip for puzzle in puzzles() if "skip" in puzzle.teaches]
    assert (skips[0], "different" in puzzles()[2].brief) == ("pass", True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["0"], "a puzzle's number"),
        (["99999"], str(len(puzzles()))),
        (["two"], "'two'"),
        ([""], "a puzzle's number"),
        (["1", "--daily"], "choose one"),
        (["1", "--list"], "takes no number"),
        (["--idea", "luck"], "swap"),
        (["--daily", "brutal"], "medium"),
        (["--rush", "--daily"], "choose one"),
        (["--json"], "goes with --list"),
        (["--solution"], "needs a puzzle"),
    ],
)
def test_bad_input_names_its_cause(run, arguments, cause):
    assert run("puzzle", *arguments).refused(cause)
