import json
from pathlib import Path

import pytest
from hypothesis import given

from exploding_tui.engine import make_rules, new_game
from exploding_tui.engine.replay import last_state
from exploding_tui.storage.game_file import dump_game, game_table, parse_game
from tests.strategies import any_rules, seeds
from tools.harness.games import finished, position

DATA = Path(__file__).parents[1] / "data"
SCENARIOS = [
    scenario
    for name in ("scenarios.json", "mayhem.json", "charms.json")
    for scenario in json.loads((DATA / name).read_text(encoding="utf-8"))
]
GAME = game_table(position("blank explosive blank", "future", moves="future, draw"))


@pytest.fixture
def replay(run, tmp_path):
    def replay(content):
        path = tmp_path / "game.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return run("replay", path, "--json")

    return replay


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario["name"])
def test_scenario(replay, scenario):
    result, expected = replay(scenario["game"]), scenario["expect"]
    if "illegal_move" in expected:
        assert result.refused(f"move {expected['illegal_move']}")
    else:
        reached = json.loads(result.out)
        reached["legal"].sort()
        assert {key: reached[key] for key in expected} == expected


@given(any_rules(), seeds)
def test_a_game_file_replays_to_the_same_state(rules, seed):
    record = finished(rules, seed)
    assert last_state(parse_game(json.loads(dump_game(record)))) == last_state(record)


def test_a_seed_means_the_same_game_for_ever():
    assert new_game(make_rules("roulette"), "golden").pile.index("explosive") == 13
    assert new_game(make_rules("party"), "gölden").hands[0] == (
        "banana",
        "banana",
        "defuse",
        "favor",
        "favor",
        "nope",
        "skip",
        "spoon",
    )


def test_the_format_1_samples_replay_to_their_digests(run):
    samples = sorted((DATA / "format-1").glob("*.json"))
    lines = run("replay", *samples, "--json").out.splitlines()
    assert [json.loads(line)["over"] for line in lines] == [True] * len(samples) == [True] * 2
    assert all("digest" in json.loads(sample.read_bytes()) for sample in samples)


def test_a_finished_game_has_nobody_to_act(replay):
    reached = json.loads(replay(game_table(finished(make_rules("party")))).out)
    assert (reached["to_act"], reached["owed"], reached["legal"]) == (None, None, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_people_type_it(replay, encoding):
    typed = {
        "Format": "1",
        "seed": 1,
        "Rules": {"Players": 1.0, "After Defuse": " Reshuffle"},
        "position": {"pile": ["Blank", "BOMB", "blanks"], "hands": [["See the Future"]]},
        "moves": [" See the Future", "DRAW"],
        "comment": "another program's key",
        "seats": 7,
    }
    assert replay(json.dumps(typed, indent=1).replace("\n", "\r\n").encode(encoding)) == replay(
        GAME
    )


def test_rules_inherit_no_counts(replay):
    assert replay({"format": 1, "seed": "1", "rules": {"mode": "party"}}).refused("explosives")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (GAME | {"format": 2}, "newer version"),
        (GAME | {"engine": 2}, "newer version"),
        (GAME | {"digest": "0" * 16}, "digest"),
        (GAME | {"seed": None}, '"seed" is missing'),
        (GAME | {"seed": [1]}, "seed must be text"),
        (GAME | {"seed": "\ud800"}, "UTF-8"),
        (GAME | {"moves": None, "move": ["draw"]}, "did you mean 'moves'"),
        (GAME | {"moves": "draw"}, "must be a list"),
        (GAME | {"moves": ["draw", 5]}, "move 2"),
        (GAME | {"moves": ["draw"] * 50_001}, "no game is this long"),
        (GAME | {"rules": {"players": 2}}, "one hand a player"),
        (GAME | {"position": {"pile": ["blank"] * 1001, "hands": [[]]}}, "too many cards"),
        (GAME | {"seats": ["\x1b[2J"]}, "control character"),
        ([], "must be a table"),
        (b"", "not valid JSON"),
        (b"\x89PNG\x00\xff", "binary"),
        (b"[" * 100_000, "nested"),
        (b'{"a":' * 50 + b"1" + b"}" * 50, "nested"),
        (b'{"format": ' + b"9" * 9000 + b"}", "too large"),
        (b" " * (8 * 2**20 + 1), "8 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_one_clear_line(replay, content, cause):
    assert replay(content).refused("game.json", cause)


def test_a_missing_file_or_a_folder(run, tmp_path):
    assert run("replay", tmp_path / "no\nne.json", "--json").refused("no such file")
    assert run("replay", tmp_path, "--json").refused("cannot be read")


def test_without_a_terminal_a_replay_is_told_in_lines(run, tmp_path):
    (path := tmp_path / "game.json").write_text(json.dumps(GAME))
    assert run("replay", path).out.endswith("You drew a Blank.\nThe game is unfinished.\n")
