from random import Random

import pytest

from exploding_tui.analysis.knowledge import caught_up
from exploding_tui.analysis.outlook import ways_out
from exploding_tui.bots.arena import play_out
from exploding_tui.bots.heuristics import known_ways_out
from exploding_tui.bots.roster import make_bot
from exploding_tui.engine import make_rules, new_game
from exploding_tui.engine.moves import ACTIONS, DRAW
from tools.harness.games import position, seen_by

SKILLED_LEVELS = ["easy", "normal", "hard"]
SAFE = "sock spoon cactus banana"
LONG = f"{SAFE} {SAFE} {SAFE}"
DOOM_ON_TOP = "draw, insert 1"
"""With Doom first in the pile, seat 1 leaves it face up for seat 2."""


def choice(level, *layout, seat=1, **options):
    return str(make_bot(level).choose(*seen_by(position(*layout, **options), seat), Random(1)))


class Watched:
    """A bot that is checked whenever it knows that the top card is deadly."""

    def __init__(self, level):
        self.bot, self.knowledge, self.escapes = make_bot(level), None, 0

    def choose(self, view, events, rng):
        move = self.bot.choose(view, events, rng)
        self.knowledge = mind = caught_up(self.knowledge, view, events)
        if view.phase == "turn" and mind.risk().chance == 1 and known_ways_out(mind):
            digs = move.verb in ACTIONS and ACTIONS[move.verb].digs
            assert move != DRAW, view
            assert not (digs and view.doom_slot == view.pile_size), view
            self.escapes += 1
        return move


@pytest.mark.parametrize("level", SKILLED_LEVELS)
def test_no_bot_draws_a_known_explosive_or_doom_while_it_holds_a_way_out(level):
    escapes = 0
    for seed in range(24):
        bots = [Watched(level) for _ in range(2 + seed % 4)]
        play_out(new_game(make_rules("mayhem", players=len(bots)), str(seed)), bots, "bots")
        escapes += sum(bot.escapes for bot in bots)
    assert escapes > 20


@pytest.mark.parametrize("level", SKILLED_LEVELS)
@pytest.mark.parametrize("card", ["alter", "dig", "swap", "reverse", "flee", "snipe", "rig"])
def test_every_dodge_is_used_against_doom_even_with_a_defuse(level, card):
    move = choice(level, f"doom {SAFE}", "", f"defuse {card}", seat=2, moves=DOOM_ON_TOP)
    assert move.split()[0] == card


@pytest.mark.parametrize(
    ("pile", "hand", "moves", "ways"),
    [
        (f"explosive {SAFE}", "rig reverse", "attack", ["reverse", "rig"]),
        (f"explosive {SAFE}", "rig", "attack", []),
        (f"explosive {SAFE}", "dig", "attack", []),
        (f"explosive {SAFE}", "dig skip", "attack", ["skip", "dig"]),
        (f"explosive {SAFE}", "flee swap alter", "attack", ["flee", "alter", "swap"]),
        ("doom explosive sock", "swap dig alter", "draw, insert 3", ["alter"]),
        ("doom explosive", "swap dig alter shuffle", DOOM_ON_TOP, []),
        (f"explosive {SAFE}", "spy joker future", "attack", []),
    ],
)
def test_ways_out(pile, hand, moves, ways):
    view, _ = seen_by(position(pile, "attack", hand, moves=moves), 2)
    assert ways_out(view) == ways


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_rig_waits_for_the_last_owed_turn(level):
    layout = (f"explosive {LONG}", "attack", "future rig skip")
    assert choice(level, *layout, seat=2, moves="attack, future") == "skip"
    assert choice(level, *layout, seat=2, moves="attack, future, skip") == "rig"


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("top", "moves", "order"),
    [
        ("explosive duck skip", "draw, alter", "order 3 1 2"),
        ("explosive duck skip", "attack, alter", "order 3 2 1"),
    ],
)
def test_an_order_is_safe_for_its_maker_and_bad_for_the_next(level, top, moves, order):
    pile = f"{'sock' if moves.startswith('draw') else ''} {top} {SAFE}"
    assert choice(level, pile, "attack", "alter", seat=2, moves=moves) == order


@pytest.mark.parametrize("level", SKILLED_LEVELS)
def test_no_bot_digs_or_swaps_for_doom(level):
    layout = (f"doom explosive {SAFE}", "", "defuse future dig swap")
    assert choice(level, *layout, seat=2, moves="draw, insert 6, future") == "draw"


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_snipe_goes_to_the_helpless(level):
    layout = (f"explosive explosive {SAFE}", "future snipe", "defuse defuse attack skip", "")
    assert choice(level, *layout, moves="future") == "snipe 3"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_doom_goes_back_for_a_rival(level):
    assert choice(level, f"doom {SAFE}", "skip", "", moves="draw") in (
        "insert 1",
        "insert 3",
        "insert 5",
    )


def test_a_spy_comes_before_a_theft():
    layout = (f"{SAFE} explosive", "spy duck duck joker", "defuse sock sock")
    assert choice("normal", *layout) == "spy 2"
    assert choice("normal", *layout, moves="spy 2") == "triple duck 2 defuse"


@pytest.mark.parametrize("level", SKILLED_LEVELS)
def test_an_early_rig_is_better_than_doom(level):
    moves = f"{DOOM_ON_TOP}, attack, attack"
    layout = (f"doom {SAFE} explosive", "attack", "attack defuse rig skip")
    assert choice(level, *layout, seat=2, moves=moves) != "draw"
