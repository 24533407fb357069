"""`easy` and `normal` are there to be enjoyed."""

from collections import Counter
from random import Random

import pytest

from exploding_tui.bots.arena import steps
from exploding_tui.bots.roster import make_bot
from exploding_tui.engine import make_rules, new_game
from exploding_tui.engine.events import Played, Took
from exploding_tui.engine.moves import DRAW, PASS, pick_of
from tests.games import position, seen_by

LONG = "sock spoon cactus banana " * 3
GAMES = 100


class Passive:
    """A newcomer, who plays no card at all."""

    def choose(self, view, events, rng):
        return next((move for move in (DRAW, PASS) if move in view.legal), view.legal[-1])


def thefts(bots, seed):
    """How many were announced against each seat, and how many succeeded."""
    game = steps(new_game(make_rules("party"), seed), bots, seed)
    events = [event for _, happened in game for event in happened]
    plays = [event.move for event in events if isinstance(event, Played)]
    return (
        Counter(play.target for play in plays if pick_of(play)),
        Counter(event.target for event in events if isinstance(event, Took)),
    )


def ganged_up_on(victims, seats):
    return victims.total() >= 4 and any(victims[seat] >= 0.7 * victims.total() for seat in seats)


def slots(level, *layout, seat=1, moves):
    seen = seen_by(position(*layout, moves=moves), seat)
    return Counter(make_bot(level).choose(*seen, Random(seed)).slot for seed in range(200))


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_thieves_seldom_gang_up(level):
    games = [thefts([make_bot(level) for _ in range(4)], str(seed)) for seed in range(GAMES)]
    for counts in zip(*games, strict=True):
        assert sum(victims.total() for victims in counts) > 4 * GAMES
        assert sum(ganged_up_on(victims, (1, 2, 3, 4)) for victims in counts) < 0.15 * GAMES


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_passive_seat_is_not_singled_out(level):
    tables = ([Passive(), *(make_bot(level) for _ in range(3))] for _ in range(GAMES))
    games = [thefts(bots, str(seed)) for seed, bots in enumerate(tables)]
    for counts in zip(*games, strict=True):
        assert sum(ganged_up_on(victims, (1,)) for victims in counts) < 0.05 * GAMES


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
