import json

import pytest
from msgspec.structs import replace

from exploding_tui.engine import make_rules
from tools.harness.games import dealt, ending, on_file


def test_wins_and_streaks_by_mode_and_rival(run, store):
    party = make_rules("party", players=3)
    for won in (True, True, False, True):
        store.games.begin(ending(won))
    store.games.begin(ending(True, party, seats="You,hard,hard"))
    store.games.begin(ending(False, party, seats="You,Bo,easy"))
    stats = json.loads(run("stats", "--json").out)
    assert (stats["games"], stats["wins"], stats["streak"], stats["best_streak"]) == (6, 4, 0, 2)
    assert stats["modes"]["defuse"] == {"games": 4, "wins": 3, "streak": 1, "best_streak": 2}
    assert {rival: t["wins"] for rival, t in stats["rivals"].items()} == {
        "hard": 1,
        "Bo": 0,
        "easy": 0,
    }
    assert stats["solo"]["expected_wins"] == pytest.approx(4 * 0.498534922533)
    assert "Alone you won 3 of 4; perfect play expects about 2.0." in run("stats").out


def test_what_does_not_count(run, store):
    for origin in ("chosen", "practice", "puzzle"):
        store.games.begin(ending(True, origin=origin))
    store.games.begin(ending(True, seats="easy"))
    on_file(store, replace(dealt(make_rules()), origin="random"))
    assert "No games count" in run("stats").out
    assert len(json.loads(run("history", "--json").out)) == 5


def test_a_custom_game_that_was_stored_as_mayhem_is_not_counted_with_the_mode(run, store):
    store.games.begin(replace(ending(True), label="mayhem"))
    store.games.begin(ending(False, make_rules("mayhem", players=2), seats="You,random"))
    modes = json.loads(run("stats", "--json").out)["modes"]
    wins = {label: (tally["wins"], tally["games"]) for label, tally in modes.items()}
    assert wins == {"own: mayhem": (1, 1), "mayhem": (0, 1)}
    assert [store.games.open(n).record.label for n in (1, 2)] == ["own: mayhem", "mayhem"]
