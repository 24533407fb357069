"""Moves that a stand-in bot or a clock made are remembered, and nobody is judged on them."""

import json
import time

import pytest
from msgspec.structs import replace

from exploding_tui.coach.reviews import review_game
from exploding_tui.coach.verdicts import describe_accuracy, describe_review
from exploding_tui.common.errors import BadInput
from exploding_tui.engine import make_rules
from exploding_tui.narration.narrator import Narrator
from exploding_tui.narration.story import story
from exploding_tui.play.practice import take_over
from exploding_tui.storage.game_file import game_table, parse_game
from tools.harness.games import finished, position

DUEL = finished(make_rules("party", players=2), seats="Ann,Bo")
BLUNDER = position("explosive duck", "future skip", "", moves="future, draw", seats="Ann,Bo")


def told(record):
    return " ".join(passage.told() for passage in story(record, Narrator(record.names)))


def test_the_history_and_a_game_file_keep_who_moved_and_when_it_began(store, run):
    store.games.keep(replace(DUEL, stood_in=(2, 5)), 1, started=1_000_000.0)
    assert store.games.summary(1).started == 1_000_000
    assert store.games.open(1).record.stood_in == (2, 5)
    assert parse_game(json.loads(run("export", 1).out)).stood_in == (2, 5)
    assert "stood_in" not in game_table(DUEL)


@pytest.mark.parametrize("started", [-1.0, 1e99, float("nan")])
def test_a_hosts_bad_messages_do_not_damage_the_game(store, started):
    before = time.time()
    store.games.keep(replace(DUEL, stood_in=(0, 2, 9999)), 1, started)
    assert before <= store.games.summary(1).started <= time.time()
    assert store.games.open(1).record.stood_in == (2,)


@pytest.mark.parametrize("value", [[0], [9999], ["x"], 3])
def test_a_file_that_names_no_such_move_is_refused(value):
    with pytest.raises(BadInput, match="stood_in"):
        parse_game(game_table(DUEL) | {"stood_in": value})


@pytest.mark.parametrize("afresh", [False, True])
def test_taking_over_forgets_the_later_ones(store, afresh):
    store.games.begin(take_over(replace(DUEL, stood_in=(2, 4, 5)), 1, 4, afresh))
    assert store.games.open(1).record.stood_in == (2, 4)


def test_the_review_leaves_them_out_and_says_how_many():
    assert [slip.number for slip in review_game(BLUNDER, 1).mistakes] == [2]
    review = review_game(replace(BLUNDER, stood_in=(2,)), 1)
    assert ([move.number for move in review.moves], review.accuracy) == ([1], 100)
    assert "leaves out 1 move that a stand-in" in describe_accuracy(review)
    assert review_game(replace(BLUNDER, stood_in=(2,)), 2).left_out == 0


@pytest.mark.parametrize("game", [BLUNDER, position("explosive blank blank", "skip", moves="draw")])
def test_a_seat_that_made_no_move_of_its_own_is_given_no_figure(game):
    review = review_game(replace(game, stood_in=tuple(range(1, len(game.moves) + 1))), 1)
    words = " ".join([describe_accuracy(review), *describe_review(review)])
    assert "no decision to judge" in words
    assert "%" not in words
    assert "100" not in words


def test_the_story_does_not_blame_a_player_for_them():
    assert "knowing it was there. Ann's Skip would have" in told(BLUNDER)
    assert "turn 1, on a move that a stand-in made. Bo" in told(replace(BLUNDER, stood_in=(2,)))
    trap = position("explosive duck", "defuse", "", moves="draw, insert 1, draw", seats="Ann,Bo")
    assert "Ann had planted it" in told(trap)
    assert "A stand-in in Ann's seat had planted it" in told(replace(trap, stood_in=(2,)))
