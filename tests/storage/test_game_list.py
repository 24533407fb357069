from exploding_tui.storage.game_list import GameList
from tests.games import ending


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
