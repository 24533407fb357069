"""`easy` and `normal` are there to be enjoyed."""

from collections import Counter
from random import Random

import pytest

from exploding_tui.bots.roster import make_bot
from tools.benchmarks.targeting import shares
from tools.harness.games import position, seen_by

LONG = "sock spoon cactus banana " * 3
GAMES = 100


def slots(level, *layout, seat=1, moves):
    seen = seen_by(position(*layout, moves=moves), seat)
    return Counter(make_bot(level).choose(*seen, Random(seed)).slot for seed in range(200))


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_thieves_seldom_gang_up(level):
    assert max(shares(level, GAMES)) < 0.15
    assert max(shares(level, GAMES, passive=True)) < 0.05


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_seat_that_was_just_robbed_is_left_alone(level):
    hands = ("favor", "favor", "duck sock", LONG)
    record = position(f"{LONG} {'explosive ' * 3}", *hands, moves="favor 3, give duck, draw")
    moves = [make_bot(level).choose(*seen_by(record, 2), Random(seed)) for seed in range(40)]
    assert {move.target for move in moves} - {None} in ({1}, {1, 4})


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("rivals", [[""], ["", "", ""]])
def test_slots_vary(level, rivals):
    chosen = slots(level, f"explosive {LONG} explosive explosive", "defuse", *rivals, moves="draw")
    assert len(chosen) >= 4
    assert max(chosen.values()) < chosen.total() / 2


@pytest.mark.parametrize(
    ("pile", "rivals", "moves", "traps"),
    [
        (f"explosive {LONG}", [], "draw, draw", {1, 3, 5, 7}),
        (f"explosive {LONG} explosive", [""], "draw, draw", {1, 2, 4, 5}),
        (f"explosive {LONG}", [], "attack, draw", {2, 4, 6, 8}),
        (f"doom {LONG}", [], "draw, draw", {1, 3, 5, 7}),
        ("explosive sock", [], "attack, draw", {2}),
    ],
)
def test_normal_plants_where_a_rival_will_draw(pile, rivals, moves, traps):
    pile = f"duck {pile}" if moves.startswith("draw") else pile
    assert set(slots("normal", pile, "attack", "defuse", *rivals, seat=2, moves=moves)) == traps
