"""simulate --save"""

import json
from collections import Counter
from pathlib import Path

import pytest

from exploding_tui.bots.simulation import Contest
from exploding_tui.cli.simulate import SavedGames
from exploding_tui.common.errors import BadInput
from exploding_tui.engine import make_rules
from exploding_tui.engine.replay import last_state
from exploding_tui.storage.game_file import load_game

HOARDER = "tools.benchmarks.strangers:Hoarder"
DUEL = ("simulate", "party", "--seats", f"{HOARDER},easy", "--seed", "1", "--json", "--games")


def files(folder):
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}


def test_each_game_is_kept_under_the_name_of_its_winner(run, tmp_path):
    folder = tmp_path / "new" / "games"
    printed = run(*DUEL, 12, "--save", folder).out
    assert printed == run(*DUEL, 12).out
    wins = Counter()
    for number, path in enumerate(sorted(folder.iterdir()), 1):
        record = load_game(path)
        assert record.names == (("Hoarder 1", "Easy 2") if number % 2 else ("Easy 1", "Hoarder 2"))
        seat = last_state(record).winner
        bot = record.seats[seat - 1].bot
        assert path.name == f"{number:02}-seat{seat}-{bot.split(':')[-1]}-won.json"
        assert f"{record.names[seat - 1]} won!" in run("replay", path, "--plain").out
        wins[bot] += 1
    assert wins == {seat["player"]: seat["wins"] for seat in json.loads(printed)["seats"]}


def test_the_files_are_the_same_for_any_jobs(run, tmp_path):
    for jobs in "12":
        run(*DUEL, 30, "--jobs", jobs, "--save", tmp_path / jobs)
    assert len(files(tmp_path / "1")) == 30
    assert files(tmp_path / "1") == files(tmp_path / "2")


@pytest.mark.parametrize(("hand", "name"), [(0, "1-lost.json"), (99, "1-seat1-easy-won.json")])
def test_a_solo_game_is_won_or_lost(run, tmp_path, hand, name):
    game = ("roulette", "--hand", f"defuse={hand}", "--pile", "blank=2,explosive=9", "--seed", 1)
    run("simulate", *game, "--seats", "easy", "--games", 1, "--save", tmp_path / "solo")
    assert load_game(tmp_path / "solo" / name).label == "custom"


def test_other_files_are_left_alone_and_two_runs_never_mix(run, home):
    (home / "notes.json").write_text("mine")
    assert run(*DUEL, 2, "--save", home).status == 0
    before = files(home)
    assert (len(before), before["notes.json"]) == (3, b"mine")
    assert run(*DUEL, 40, "--save", home).refused("already holds saved games", "another folder")
    assert files(home) == before


def test_a_file_that_appears_meanwhile_is_not_replaced(home):
    contest = Contest(make_rules("roulette"), ("easy",), "1")
    folder, (outcome,) = SavedGames(str(home), contest, 1), contest.record(range(1))
    (home / "1-lost.json").write_text("mine")
    with pytest.raises(BadInput, match=r"cannot save games.*exists"):
        folder.keep(outcome)
    assert files(home) == {"1-lost.json": b"mine"}


@pytest.mark.parametrize(
    ("folder", "cause"),
    [("taken", "it is a file"), ("taken/games", "cannot save games in"), (" ", "needs the name")],
)
def test_a_folder_that_cannot_be_made_is_refused(run, home, monkeypatch, folder, cause):
    monkeypatch.chdir(home)
    Path("taken").write_text("mine")
    assert run(*DUEL, 2, "--save", folder).refused(cause)
    assert files(home) == {"taken": b"mine"}


def test_a_bad_flag_makes_no_folder(run, home):
    assert run(*DUEL, 0, "--save", home / "games").refused("--games")
    assert not files(home)
