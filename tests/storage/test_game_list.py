from exploding_tui.storage.games import GameList
from tools.harness.games import ending


def test_it_lists_the_games_that_were_there_when_it_was_made(store):
    for won in (True, False, True):
        store.games.begin(ending(won))
    listed, stored = GameList(store.games), store.games.all()
    store.games.begin(ending(False))
    assert (len(listed), list(listed)) == (3, stored)


def test_a_game_that_has_gone_is_listed_as_damaged(store):
    store.games.begin(ending(True))
    listed = GameList(store.games)
    store.database.write("gone", lambda file: file.execute("DELETE FROM games"))
    assert (listed[0].id, listed[0].result) == (1, "damaged")


def test_a_filter_replaces_the_last_and_outlives_a_deletion(store):
    for won in (True, False, True):
        store.games.begin(ending(won))
    listed = GameList(store.games)
    listed.filter(lambda game: game.result == "won")
    listed.delete(listed[0])
    assert ([game.id for game in listed], listed.total) == ([1], 2)
    listed.filter(lambda game: game.result == "lost")
    assert [game.id for game in listed] == [2]


def test_a_list_left_open_cannot_delete_a_later_game_with_the_same_id(store):
    store.games.begin(ending(True))
    stale = store.games.summary(1)
    store.games.delete(stale)
    store.games.begin(ending(False))
    store.games.delete(stale)
    assert [(game.id, game.result) for game in store.games.all()] == [(1, "lost")]
