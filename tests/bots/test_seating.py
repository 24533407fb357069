"""Who sits where in a series between bots."""

from collections import Counter
from itertools import permutations

import pytest

from exploding_tui.bots.arena import seating_for
from exploding_tui.bots.simulation import Contest, outcomes
from exploding_tui.engine import make_rules

SIZES = range(2, 11)


def cycle_of(players, number):
    length = 2 * players * (players - 1)
    return [seating_for(players, game) for game in range(number * length, (number + 1) * length)]


def pairs(seatings, apart):
    return Counter(
        pair for each in seatings for pair in zip(each, each[apart:] + each[:apart], strict=True)
    )


@pytest.mark.parametrize("players", range(1, 11))
def test_the_first_game_is_seated_as_given(players):
    assert seating_for(players, 0) == tuple(range(players))


@pytest.mark.parametrize("players", SIZES)
def test_each_round_puts_every_bot_in_every_seat(players):
    everyone = list(range(players))
    for start in range(0, 100 * players, players):
        seatings = [seating_for(players, game) for game in range(start, start + players)]
        assert all(sorted(seating) == everyone for seating in seatings)
        assert all(sorted(seat) == everyone for seat in zip(*seatings, strict=True))


@pytest.mark.parametrize("players", SIZES)
@pytest.mark.parametrize("number", [0, 1, 1000])
def test_each_cycle_has_every_bot_follow_every_other_equally_often(players, number):
    even = dict.fromkeys(permutations(range(players), 2), 2 * players)
    assert pairs(cycle_of(players, number), 1) == even


@pytest.mark.parametrize("players", range(4, 11))
def test_those_who_sit_further_off_even_out_too(players):
    seatings = [seating_for(players, order * players) for order in range(1000 * players)]
    for apart in range(2, players // 2 + 1):
        met = pairs(seatings, apart)
        assert len(met) == players * (players - 1)
        assert max(met.values()) < 1.5 * min(met.values())


@pytest.mark.parametrize("players", SIZES)
def test_the_first_bot_goes_round_the_table_one_seat_a_game(players):
    """So a seed gives one bot against a table of another the same games, whatever their order."""
    assert all(seating_for(players, game).index(0) == -game % players for game in range(500))


@pytest.mark.slow
def test_a_contest_of_four_plays_every_order_and_repeats_for_any_jobs():
    contest = Contest(make_rules("roulette", players=4), ("easy", "normal", "random", "easy"), "1")
    alone, shared = (list(outcomes(contest, 60, jobs)) for jobs in (1, 2))
    assert alone == shared
    assert {game.seating for game in alone[:24]} == set(permutations(range(4)))
