"""Every command, flag and JSON field of the first release, on the files that it stored."""

import json
import shutil
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parents[1] / "data" / "format-1"
RULES = "--rules games/Duel.toml --players 2 --pile explosive=2 --hand skip=1"
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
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


def holds(found, released):
    """Whether JSON has every released field. A type stands for any value of that type."""
    if isinstance(released, dict):
        return all(holds(found[key], value) for key, value in released.items())
    if isinstance(released, list):
        return len(found) == len(released) and all(map(holds, found, released))
    return isinstance(found, released) if isinstance(released, type) else found == released


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("--version", "exploding-tui "),
        ("-h", "high-card"),
        ("--help", "high-card"),
        (f"play party {RULES} --seats Ann,hard --seed 1 --plain", "Attack x6"),
        ("play --daily --plain", "Tactics"),
        ("resume --plain", "Bo: Your turn."),
        ("resume 3 --seats Ann,Bo,easy --plain", "Bo: Your turn."),
        ("replay party.json tactics.json --plain", "Otto won!"),
        ("history", "unfinished"),
        ("stats", "Tactics"),
        ("odds defuse", "49.85%"),
        ("high-card --players A,B --seed 1 --plain", "The winner is A 5D"),
        ("serve --host 127.0.0.1 --port 8000 --help", "--port"),
    ],
)
def test_flags(printed, line, text):
    assert text in printed(line)


def test_high_cards_deck(printed):
    deck = " ".join(rank + suit for suit in "HDCS" for rank in RANKS)
    assert printed("high-card --plain --deck", deck).endswith("The winner is Bill 4H\n")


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
    groups = {"modes": {"tactics": NO_GAMES_WON}, "rivals": dict, "daily": NO_GAMES_WON}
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


def test_odds(printed):
    exact = {"win_chance": pytest.approx(1 / 17), "exact": True}
    assert holds(json.loads(printed("odds roulette --json")), exact)
    estimate = {"win_chance": float, "exact": False, "interval": [float, float], "games": int}
    Path("short.toml").write_text('mode = "defuse"', encoding="utf-8")
    line = "odds --rules short.toml --players 2 --pile blank=1,defuse=0 --hand defuse=0 --json"
    assert holds(json.loads(printed(line)), estimate)


def test_simulate(printed):
    line = f"simulate party {RULES} --seats hard,easy --games 4 --seed 1 --jobs 1 --json"
    figures = {"wins": int, "win_rate": float, "interval": [float, float]}
    seats = [{"player": player} | figures for player in ("hard", "easy")]
    assert holds(json.loads(printed(line)), {"games": 4, "seed": "1", "seats": seats})
