"""The games, settings and rules that the first release stored open whole."""

import json
import shutil
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parents[1] / "data" / "format-1"
NO_GAMES_WON = {"games": 1, "wins": 0, "streak": 0, "best_streak": 0}


@pytest.fixture(autouse=True)
def stored(home, monkeypatch):
    shutil.copytree(SAMPLES, home, dirs_exist_ok=True)
    monkeypatch.chdir(home)


@pytest.fixture
def printed(run):
    def printed(line, *more):
        result = run(*line.split(), *more)
        assert result.status == 0, result.err
        return result.out

    return printed


def holds(found, wanted):
    """Whether JSON has these fields. A type stands for any value of that type."""
    if isinstance(wanted, dict):
        return all(holds(found[key], value) for key, value in wanted.items())
    if isinstance(wanted, list):
        return len(found) == len(wanted) and all(map(holds, found, wanted))
    return isinstance(found, wanted) if isinstance(wanted, type) else found == wanted


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("play --rules games/Duel.toml --plain", "Your turn."),
        ("resume --plain", "Bo: Your turn."),
        ("resume 3 --seats Ann,Bo,easy --plain", "Bo: Your turn."),
        ("replay party.json tactics.json --plain", "Otto won!"),
        ("history", "unfinished"),
        ("stats", "Tactics"),
    ],
)
def test_they_open_in_the_plain_interface(printed, line, text):
    assert text in printed(line)


def test_history(printed):
    unfinished, daily, party = json.loads(printed("history --json"))
    assert holds(unfinished, {"id": 3, "over": False, "result": "unfinished"})
    assert holds(party, {"origin": "chosen", "winner": 4})
    assert party["seats"][1]["bot"] == "hard"
    assert holds(
        daily,
        {
            "id": 2,
            "started": "2026-12-25T07:17:22+00:00",
            "mode": "tactics",
            "origin": "daily",
            "seats": [{"name": "Ann", "bot": None}],
            "moves": 20,
            "over": True,
            "winner": None,
            "result": "lost",
        },
    )


def test_stats(printed):
    solo = NO_GAMES_WON | {"expected_wins": pytest.approx(0.601746564675)}
    groups = {
        "modes": {"tactics": NO_GAMES_WON},
        "rivals": dict,
        "daily": NO_GAMES_WON | {"best_streak": 1},
    }
    assert holds(json.loads(printed("stats --json")), NO_GAMES_WON | groups | {"solo": solo})


def test_export(printed):
    assert holds(json.loads(printed("export 1")), json.loads(Path("party.json").read_bytes()))
    revealed = json.loads(printed("export 3 --reveal"))
    assert holds(revealed, {"moves": ["draw"], "digest": "01f00c023bf44b5e"})


def test_replay(printed):
    Path("open.json").write_text(printed("export 3 --reveal"), encoding="utf-8")
    lines = printed("replay party.json tactics.json open.json --json").splitlines()
    party, tactics, unfinished = map(json.loads, lines)
    assert holds(party, {"out": [3, 1, 2], "winner": 4})
    assert holds(unfinished, {"over": False, "to_act": 2, "owed": 1})
    assert unfinished["legal"][0] == "draw"
    assert holds(
        tactics,
        {
            "pile": ["explosive", "blank"],
            "hands": [["future", "future", "skip"]],
            "discard": ["future", "skip", *["blank"] * 11, "defuse", "defuse", "explosive"],
            "out": [1],
            "over": True,
            "winner": None,
            "to_act": None,
            "owed": None,
            "legal": [],
        },
    )
