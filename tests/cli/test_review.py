"""exploding-tui review"""

import json

import pytest

from exploding_tui.engine import legal_moves, make_rules, parse_move
from exploding_tui.engine.replay import replay
from exploding_tui.storage.game_file import dump_game
from tools.harness.games import dealt, finished, on_file, position

PARTY = finished(make_rules("party", players=3), "3", "hard,Ann,easy")
SOLO = position("blank explosive blank", "future skip", moves="draw, draw")


@pytest.fixture
def file_of(tmp_path):
    def file_of(record):
        (path := tmp_path / "game.json").write_text(dump_game(record))
        return path

    return file_of


@pytest.mark.parametrize(("options", "seat"), [("", 2), ("--seat 3", 3), ("--seat ANN", 2)])
def test_the_json_has_each_real_decision_of_the_seat(run, store, file_of, options, seat):
    store.games.begin(PARTY)
    printed = run("review", "#1", "--json", *options.split()).out
    assert printed == run("review", file_of(PARTY), "--json", *options.split()).out
    review, states = json.loads(printed), [state for state, _ in replay(PARTY)]
    choices = {n: legal_moves(s) for n, s in enumerate(states, 1) if s.to_act == seat}
    assert [move["move"] for move in review["moves"]] == [
        number for number, legal in choices.items() if len(legal) > 1
    ]
    assert (review["seat"], review["exact"]) == (seat, False)
    assert 0 <= review["accuracy"] <= 100
    for move in review["moves"]:
        assert parse_move(move["played"]) == PARTY.moves[move["move"] - 1]
        assert parse_move(move["best"]) in choices[move["move"]]
        assert 0 <= move["cost"] <= move["win_chance"] <= 1
        assert (move["cost"] > 0) == (move["best"] != move["played"]) == bool(move["why"])


def test_a_solo_game_is_reviewed_exactly(run, file_of):
    review = json.loads(run("review", file_of(SOLO), "--json").out)
    assert review["exact"]
    assert review["moves"][1].pop("why").startswith("Turn 2: drawing cost 50.0 points. Better: ")
    assert review["moves"][1] == {
        "move": 2,
        "turn": 2,
        "played": "draw",
        "best": "future",
        "win_chance": 1.0,
        "cost": 0.5,
        "lesson": "Look first, and dodge only if you must",
    }


def test_the_text_gives_the_accuracy_and_a_row_for_each_decision(run, file_of):
    lines = run("review", file_of(SOLO)).out.splitlines()
    assert lines[0] == "Custom, seat 1 (You): lost."
    assert lines[1].startswith("Accuracy ")
    assert lines[-1].split() == ["2", "100.0%", "draw", "future", "50.0"]
    assert "(an estimate)" in run("review", file_of(PARTY)).out


def test_an_unfinished_game_is_refused(run, store, file_of):
    on_file(store, game := dealt(make_rules("party")))
    assert run("review", 1).refused("game 1 is unfinished", "resume 1")
    assert run("review", file_of(game)).refused("game.json", "unfinished")


@pytest.mark.parametrize("seat", ["0", "4", "Zed", "", "1.5"])
def test_a_bad_seat_is_refused(run, file_of, seat):
    assert run("review", file_of(PARTY), "--seat", seat).refused("--seat", "3")


def test_a_game_that_is_not_there_is_refused(run, tmp_path):
    assert run("review", 7).refused("no game 7")
    assert run("review", tmp_path / "nothing.json").refused("nothing.json")
    assert run("review").refused("ID|FILE")
