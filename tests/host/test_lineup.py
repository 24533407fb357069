from exploding_tui.engine import make_rules
from exploding_tui.host import lineup
from tests.games import dealt


def test_a_rematch_rotates_who_begins_and_deals_anew():
    first = dealt(make_rules("party", players=3), seats="Ann,hard,Bo")
    second = lineup.rematch(first)
    assert (second.names, second.origin) == (("Mira", "Bo", "Ann"), "random")
    assert second.seed != first.seed
    assert second.seats[2].you


def test_bots_take_names_that_nobody_has():
    seats = lineup.take_seats(lineup.parse_seats("mira,HARD,hard,hard,hard"), "You")
    assert [seat.name for seat in seats] == ["mira", "Vesper", "Kato", "Edda", "Ravi"]
