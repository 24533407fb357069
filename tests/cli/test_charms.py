"""The commands, on games whose seats have rules of their own."""

import json

import pytest

from tests.duels import charmed

DUEL = """
mode = "defuse"
players = 2

[seat.1]
charms = ["lantern", "top"]
hand = { defuse = 1, skip = 2 }
"""


@pytest.fixture
def simulate(run, tmp_path):
    def simulate(text, *options):
        (path := tmp_path / "rules.toml").write_text(text)
        contest = ("--seats", "normal,easy", "--games", 4, "--seed", 1, "--jobs", 1)
        return run("simulate", "--rules", path, *contest, *options)

    return simulate


@pytest.mark.parametrize(
    ("clean", "typed", "cause"),
    [
        ("lantern", "lantren", "did you mean 'lantern'"),
        ("lantern", "zzz", "choose from spyglass"),
        ("lantern", "Spinning Top", "holds top twice"),
        ("seat.1", "seat.3", "has no seat 3"),
        ("skip = 2", "explosive = 1", "cannot hold explosives"),
        ("hand =", "deal = 900\nhand =", "too few cards"),
    ],
)
def test_a_bad_seat_is_refused(simulate, clean, typed, cause):
    text = DUEL.replace("players = 2", "players = 2\npile = { blank = 0, duck = 9 }")
    assert simulate(text.replace(clean, typed)).refused(cause)


def test_a_charm_can_be_typed_as_the_screen_shows_it(simulate, tmp_path):
    typed = DUEL.replace('"lantern", "top"', '" LANTERN ", "Spinning  Top"')
    assert simulate(typed, "--save", tmp_path / "games").status == 0
    saved = json.loads(next((tmp_path / "games").iterdir()).read_text())
    assert saved["rules"]["seat"]["1"]["charms"] == ["lantern", "top"]


@pytest.mark.slow
def test_odds_name_the_bot_that_played(run, tmp_path):
    (path := tmp_path / "rules.toml").write_text(DUEL)
    assert "played by the normal bot in seat 1" in run("odds", "--rules", path).out


def test_a_stored_game_is_exported_replayed_and_reviewed(run, store, tmp_path):
    record = charmed("explosive", "shuffle", "", first="dice", moves="draw")
    store.games.begin(record)
    (path := tmp_path / "game.json").write_text(run("export", "#1").out)
    assert json.loads(path.read_text())["rules"]["seat"] == {"1": {"charms": ["dice"]}}
    assert json.loads(run("replay", path, "--json").out)["winner"] == 2
    assert "Better: play Shuffle" in run("review", "#1").out
