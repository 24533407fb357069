from exploding_tui.engine import make_rules
from tools.balance import Game, play, row

DUEL = make_rules("mayhem", players=2)


def test_a_game_is_measured_the_same_way_twice():
    game = play(DUEL, "1")
    assert game == play(DUEL, "1")
    assert game.winner in (1, 2)
    assert 0 < game.first_scare * 2 <= game.turns


def test_a_row_names_each_target_that_is_missed():
    played = {card for card, _ in DUEL.counts}
    assert row(DUEL, [Game(1, 20, 1, played), Game(2, 30, 2, played)]).endswith(
        "| 25 | 1.50 | 50.0 50.0 | 0.0 | none |"
    )
    assert row(DUEL, [Game(1, 51, 2.5, played - {"spy"})]).endswith(
        "| turns, first scare, fair seats, plays spy |"
    )
