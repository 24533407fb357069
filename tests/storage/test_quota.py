"""A guest's history on a server."""

from contextlib import ExitStack

import pytest

from exploding_tui.common.errors import BadInput
from exploding_tui.engine import make_rules
from exploding_tui.engine.modes import Choices
from exploding_tui.engine.moves import DRAW
from exploding_tui.match.match import Match
from exploding_tui.storage.folders import Folders
from exploding_tui.storage.games import GameList
from exploding_tui.storage.store import Store
from tools.harness.games import dealt, finished, on_file

QUOTA = 64 << 10
GAME = finished(make_rules("party"))


@pytest.fixture
def guest_store(home):
    with ExitStack() as stores:
        yield lambda quota=QUOTA: stores.enter_context(Store(Folders(home, home, quota)))


def filled(store):
    """Its last game is waiting for room."""
    for _ in range(200):
        store.games.begin(GAME)
        if not store.database.saving:
            return store
    raise AssertionError("the history never filled")


def test_a_history_stops_at_its_quota_and_says_so_once(guest_store, home):
    store = filled(guest_store())
    store.games.begin(GAME)
    assert QUOTA - 8192 <= (home / "games.db").stat().st_size <= QUOTA
    assert store.notices == [
        "Your history is full, so nothing new is saved. Delete games in History to make room"
    ]


@pytest.mark.parametrize("places", [(-1, -1, -1), (3, 9, 15), (1, 1, 1)])
def test_deleting_any_few_games_makes_room_for_the_one_that_waited(guest_store, home, places):
    store = filled(guest_store())
    games = GameList(store.games)
    before, waiting = len(games), games[0]
    for place in places:
        games.delete(games[place])
    assert store.notices[1:] == ["Saving to your history again"]
    stored = guest_store().games.all()
    assert (len(stored), stored[0].started) == (before - 3, waiting.started)
    assert [games[index] for index in range(len(games))] == stored
    assert (home / "games.db").stat().st_size <= QUOTA


def test_a_deleted_game_does_not_come_back_with_its_unsaved_moves(guest_store):
    store = guest_store()
    match = Match(on_file(store, dealt(make_rules("defuse", pile={"blank": 900}))))
    games = GameList(filled(store).games)
    match.apply(DRAW)
    before = len(games)
    games.delete(games[-1])
    games.delete(games[0])
    assert store.database.saving
    assert [game.label for game in guest_store().games.all()] == ["party"] * (before - 2)


def test_a_history_that_is_over_its_quota_can_be_read_and_cut_down(guest_store):
    filled(guest_store(2 * QUOTA))
    store = filled(guest_store())
    games = GameList(store.games)
    while not store.database.saving:
        games.delete(games[-1])
    assert len(guest_store().games.all()) == len(games) > 10


def test_no_message_shows_a_path_on_the_server(guest_store, home):
    (home / "games.db").write_text("not a database, but long enough to look at" * 9)
    (home / "settings.toml").write_bytes(bytes(8))
    (home / "games").mkdir()
    (home / "games" / "Duel.toml").write_text("[")
    store = guest_store()
    store.database.read("SELECT typo")
    messages = store.take_notices()
    for attempt in (
        lambda: store.settings.change("meter", False),
        lambda: store.custom_games.load("Duel"),
        lambda: store.custom_games.edit("Duel", Choices()),
    ):
        with pytest.raises(BadInput) as refusal:
            attempt()
        messages.append(str(refusal.value))
    assert len(messages) == 6
    assert not [message for message in messages if str(home.parent) in message]
