"""Statistics for each name."""

import json
import shutil

import pytest
from msgspec.structs import replace

from exploding_tui.engine import make_rules
from exploding_tui.engine.modes import Choices
from exploding_tui.engine.record import Seat
from exploding_tui.play import saved_games
from exploding_tui.play.draft import Draft
from tests.storage.test_game_files import DATA
from tools.harness.games import ending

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


def games_by_name(stats):
    return {name: tally["games"] for name, tally in stats()["names"].items()}


@pytest.mark.parametrize("by_hand", [False, True])
def test_renaming_yourself_keeps_your_games(open_store, home, stats, by_hand):
    for name in ("Ann", "Annie", "Anna"):
        if by_hand:
            (home / "settings.toml").write_text(f'name = "{name}"')
        else:
            open_store().settings.change("name", name)
        open_store().games.begin(ending(True, DUEL, seats=f"{name},Bo"))
    assert games_by_name(stats) == {"Anna": 3, "Bo": 3}
    assert record_of(stats("--name", "Anna")) == (3, 3, 3)
    assert list(stats("--name", "Bo")["rivals"]) == ["Anna"]


def test_a_released_history_follows_a_new_name(open_store, home, stats):
    shutil.copytree(DATA / "format-1", home, dirs_exist_ok=True)
    before = stats("--name", "Ann")
    open_store().settings.change("name", "Annie")
    assert games_by_name(stats) == {"Annie": before["games"]} != {"Annie": 0}


def test_an_old_name_is_yours_for_a_rematch_and_then_free_for_a_friend(store, open_store, stats):
    store.settings.change("name", "Ann")
    store.settings.change("name", "Cy")
    store.games.begin(ending(True, seats="Ann"))
    open_store().games.begin(ending(False, seats="Ann"))
    assert games_by_name(stats) == {"Cy": 1, "Ann": 1}
    assert stats("--name", "Cy")["wins"] == 1


def test_your_seat_in_a_saved_game_follows_your_name(store):
    store.settings.change("name", "Ann")
    for game, friend in (("Duel", "Bo"), ("Clash", "Cy")):
        saved_games.save(store, game, Draft(Choices(mode="party"), (Seat(friend), Seat("Ann"))))
    store.settings.change("name", "Cy")
    assert saved_games.load(store, "Duel").seats == (Seat("Bo"), Seat("Cy"))
    assert saved_games.load(store, "Clash").seats == (Seat("Cy"), Seat("Ann"))


def test_renaming_a_saved_game_takes_its_games_along(store, stats):
    store.custom_games.save("House", Choices(mode="defuse"))
    for label, origin in (("House", "random"), ("House", "puzzle"), ("Other", "random")):
        store.games.begin(replace(ending(True), label=label, origin=origin))
    saved_games.rename(store, "House", "Zoo")
    store.games.begin(replace(ending(True), label="Zoo"))
    assert {mode: tally["games"] for mode, tally in stats()["modes"].items()} == {
        "Zoo": 2,
        "Other": 1,
    }
    assert [store.games.open(number).record.label for number in (1, 2)] == ["Zoo", "House"]
