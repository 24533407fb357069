from itertools import pairwise

from exploding_tui.engine import make_rules
from exploding_tui.match import lineup
from exploding_tui.narration.cast import CAST
from tools.harness.games import dealt


def test_a_rematch_rotates_who_begins_and_deals_anew():
    first = dealt(make_rules("party", players=3), seats="Ann,hard,Bo")
    second = lineup.rematch(first)
    assert (second.names, second.origin) == (("Mira", "Bo", "Ann"), "random")
    assert second.seed != first.seed
    assert second.seats[2].you


def test_bots_take_names_that_nobody_has():
    seats = lineup.take_seats(lineup.parse_seats("mira,HARD,hard,hard,hard"), "You")
    assert [seat.name for seat in seats] == ["mira", "Vesper", "Kato", "Edda", "Ravi"]


def test_each_game_played_brings_one_new_rival_until_all_have_been_met():
    wanted = lineup.default_seats(4, "You")
    tables = [{seat.name for seat in lineup.take_seats(wanted, "You", n)} for n in range(10)]
    assert [len(after - before) for before, after in pairwise(tables)] == [1] * 9
    assert set.union(*tables) == {"You", *(c.name for c in CAST.values() if c.level == "normal")}
