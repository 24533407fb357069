"""`tournament`, the ladder's names, chosen rivals, and what a bot's author is told of a crash."""

import json
import re
import sys
from math import log10
from pathlib import Path

import pytest

from exploding_tui.analysis.ratings import ratings_from
from exploding_tui.bots.roster import RATINGS
from exploding_tui.common.errors import BadInput
from exploding_tui.engine.replay import last_state
from exploding_tui.match.lineup import parse_seats, take_seats
from exploding_tui.storage.game_file import load_game

CRASHER = """
class Crasher:
    def choose(self, view, events, rng):
        return self.think(view) if view.turn_number > 2 else view.legal[0]

    def think(self, view):
        return {}["no such key"]
"""


def test_ratings_are_those_of_the_elo_scale_and_narrow_with_more_games():
    few, many = ratings_from([[0, 30], [10, 0]]), ratings_from([[0, 3000], [1000, 0]])
    assert many[0].rating - many[1].rating == pytest.approx(400 * log10(3), abs=0.1)
    assert few[0].margin == pytest.approx(10 * many[0].margin, rel=0.02)
    sweep = ratings_from([[0, 100, 100], [0, 0, 100], [0, 0, 0]])
    assert sweep[0].rating > sweep[1].rating > sweep[2].rating > -2000


def test_a_round_robin_is_rated_on_the_ladders_scale(run):
    line = ("tournament", "Level 2,random", "normal", "--games", "30", "--seed", "1", "--jobs", "1")
    report = json.loads(run(*line, "--json").out)
    best, worst = report["bots"]
    assert (report["games"], best["player"], best["rating"]) == (30, "normal", RATINGS["normal"])
    assert best["beat"]["random"] + worst["wins"] == 30
    assert worst["interval"][0] < worst["rating"] < worst["interval"][1] < best["rating"]
    assert re.search(rf"random +{worst['rating']} ", run(*line).out)


@pytest.mark.parametrize(("words", "why"), [(["hard"], "2 to 32"), (["hard", "level9"], "level9")])
def test_a_field_that_cannot_play_is_refused(run, words, why):
    ended = run("tournament", *words)
    assert (ended.status, why in ended.err) == (2, True)


def test_a_rival_is_seated_by_name_and_no_other_bot_takes_that_name():
    seats = take_seats(parse_seats("Ann, normal, @OTTO, @pip:Level7, level1"), "Ann")
    assert [(seat.name, seat.bot) for seat in seats[1:]] == [
        ("Juno", "normal"),
        ("Otto", "normal"),
        ("Pip", "hard"),
        ("Tilly", "easy"),
    ]
    for typed, why in (("Ann,@oto", "otto"), ("otto,@otto", "Otto"), ("Ann,@otto:hrad", "hard")):
        with pytest.raises(BadInput, match=f"(?i){why}"):
            take_seats(parse_seats(typed), "Ann")


@pytest.mark.parametrize(
    "command",
    [
        ("tournament", "crasher:Crasher", "easy", "--games", "60", "--jobs", "2"),
        ("simulate", "party", "--seats", "crasher:Crasher,easy", "--jobs", "1"),
        ("play", "party", "--seats", "crasher:Crasher,easy", "--plain"),
    ],
)
def test_a_crash_shows_the_bots_own_frames_and_leaves_the_game(run, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.delitem(sys.modules, "crasher", raising=False)
    (tmp_path / "crasher.py").write_text(CRASHER)
    ended = run(*command, "--seed", "1")
    assert (ended.status, re.findall(r"line \d+, in (\w+)", ended.err)) == (2, ["choose", "think"])
    path = re.search(r"that move is in (.*)", ended.err)[1]
    last = last_state(load_game(Path(path)))
    assert (last.turn_number > 2, last.over) == (True, False)
    assert run("replay", path, "--plain").status == 0
