"""Statistics for each name."""

import json

import pytest
from msgspec.structs import replace

from exploding_tui.engine import make_rules
from exploding_tui.engine.record import Seat
from tests.games import ending

DUEL = make_rules("party", players=2)


@pytest.fixture
def stats(run):
    return lambda *flags: json.loads(run("stats", "--json", *flags).out)


def record_of(tally):
    return tally["games"], tally["wins"], tally["streak"]


def test_a_guests_loss_does_not_end_the_owners_streak(store, stats):
    store.settings.change("name", "Ann")
    for won, name in ((False, "Bo"), (True, "Ann"), (True, "ANN"), (False, "bo")):
        store.games.begin(ending(won, seats=name))
    names = {name: record_of(tally) for name, tally in stats()["names"].items()}
    assert list(names.items()) == [("Ann", (2, 2, 2)), ("Bo", (2, 0, 0))]
    assert record_of(stats("--name", " ann ")) == (2, 2, 2)
    assert record_of(stats()) == (4, 2, 0)  # as released: every game, from its first person's seat


def test_a_shared_keyboard_counts_for_each_person_and_once_in_all(store, stats):
    store.games.begin(ending(False, DUEL, seats="Ann,Bo"))
    bo = stats("--name", "Bo")
    assert (record_of(bo), list(bo["rivals"])) == ((1, 1, 1), ["Ann"])
    assert record_of(stats("--name", "Ann")) == record_of(stats()) == (1, 0, 0)


def test_games_played_without_a_name_or_under_a_nickname_are_the_owners(store, stats):
    store.games.begin(ending(True))
    store.games.begin(ending(True, DUEL, seats="You,Bo"))
    away = (Seat("Annie", you=True), Seat("Cy", remote=True))
    store.games.keep(replace(ending(True, DUEL), seats=away), 1)
    store.settings.change("name", "Ann")
    names = {name: record_of(tally) for name, tally in stats()["names"].items()}
    assert names == {"Ann": (3, 3, 3), "Bo": (1, 0, 0)}


def test_the_names_are_listed_once_there_are_two(run, store):
    store.games.begin(ending(True))
    assert "name" not in run("stats").out
    store.games.begin(ending(False, seats="Bo"))
    rows = [line.split() for line in run("stats").out.splitlines()[-2:]]
    assert rows == [["You", "1", "1", "100%", "1", "1"], ["Bo", "1", "0", "0%", "0", "0"]]


def test_an_unknown_name_is_refused_with_the_known_ones(run, store):
    assert run("stats", "--name", "Cy").refused("'Cy'")
    store.games.begin(ending(True, DUEL, seats="Ann,Bo"))
    assert run("stats", "--name", "Cy").refused("'Cy'", "Ann or Bo")
