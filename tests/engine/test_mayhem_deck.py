import pytest

from exploding_tui.engine import make_rules, new_game
from exploding_tui.engine.modes import MAYHEM_PLAYERS

NEW_CARDS = ["alter", "dig", "swap", "reverse", "flee", "snipe", "spy", "rig", "joker", "doom"]


@pytest.mark.parametrize("players", MAYHEM_PLAYERS)
def test_every_table_gets_the_whole_of_mayhem(players):
    rules, party = make_rules("mayhem", players=players), make_rules("party")
    assert all(rules.count(card) for card in NEW_CARDS)
    assert (rules.count("doom"), rules.count("explosive")) == (1, max(1, players - 2))
    for house_rule in ("after_defuse", "skip", "combos", "hand"):
        assert getattr(rules, house_rule) == getattr(party, house_rule)
    assert 14 <= len(new_game(rules, "deck").pile) <= 30
