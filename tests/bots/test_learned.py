"""What `hard` remembers and how it chooses. Its strength is for the benchmarks to show."""

from collections import Counter
from importlib.resources import files
from itertools import islice
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exploding_tui.bots.arena import steps
from exploding_tui.bots.hard import HardBot
from exploding_tui.bots.learned.features import MOVE_SIZE, SITUATION_SIZE, Features
from exploding_tui.bots.learned.judge import Judge
from exploding_tui.bots.learned.memory import remembered
from exploding_tui.engine import make_rules, new_game, redact, view
from exploding_tui.engine.events import Inserted
from tests.strategies import any_rules, mayhem_rules, seeds
from tools.harness.games import position, random_play, seen_by
from tools.harness.large_games import lopsided_rules

LONG = "sock spoon cactus banana " * 3


def decisions(rules, seed):
    """Each real decision of a random game: the truth, and the view and events of its seat."""
    seen = {seat: [] for seat in range(1, rules.players + 1)}
    for state, _, _, events in islice(random_play(new_game(rules, seed), seed), 300):
        if len((shown := view(state, state.to_act)).legal) > 1:
            yield state, shown, seen[state.to_act]
        for seat in seen:
            seen[seat] += [redact(event, seat) for event in events]


@pytest.mark.slow
@settings(max_examples=40)
@given(st.one_of(any_rules(10), mayhem_rules, lopsided_rules()), seeds)
def test_what_it_is_sure_of_is_true_and_every_number_is_in_range(rules, seed):
    memories = {}
    for state, shown, events in decisions(rules, seed):
        memories[shown.seat] = memory = remembered(memories.get(shown.seat), shown, events)
        pile = zip(state.pile, memory.pile.cards, memory.pile.dangers, strict=True)
        for card, known, danger in pile:
            assert known in (None, card)
            assert 0 < danger < 1 or danger == (card == "explosive")
        for player, hand in zip(memory.players.values(), state.hands, strict=True):
            assert sum(player.traced.values()) + player.untraced == pytest.approx(
                len(hand), abs=0.02
            )
        features = Features(shown, memory)
        situation, move = features.situation(), features.move(shown.legal[-1])
        assert (len(situation), len(move)) == (SITUATION_SIZE, MOVE_SIZE)
        assert all(-2.5 <= number <= 2.5 for number in situation + move)


@pytest.mark.parametrize("mode", ["party", "mayhem"])
def test_a_bot_that_sat_through_the_game_chooses_as_one_that_has_just_read_it(mode):
    veteran = {seat: HardBot() for seat in range(1, 5)}
    for _, shown, events in decisions(make_rules(mode), "resumed"):
        fresh = HardBot().choose(shown, events, Random(1))
        assert veteran[shown.seat].choose(shown, events, Random(1)) == fresh


def test_one_bot_can_be_moved_from_game_to_game():
    bot = HardBot()
    for top, wanted in (("explosive duck", "skip"), ("duck duck duck explosive", "draw")) * 2:
        seen = seen_by(position(f"{top} {LONG}", "future skip", "defuse", moves="future"), 1)
        assert str(bot.choose(*seen, Random(1))) == wanted


@pytest.mark.slow
def test_a_rival_cannot_foretell_its_slot():
    rules, slots = make_rules("party", players=2), Counter()
    for seed in map(str, range(40)):
        for _, events in steps(new_game(rules, seed), [HardBot(), HardBot()], seed):
            slots.update(event.slot for event in events if isinstance(event, Inserted))
    assert max(slots.values()) < 0.75 * slots.total()


def test_the_judge_allows_for_who_is_playing():
    seen = view(new_game(make_rules("party", players=2), "1"), 1), ()

    def chance(*levels):
        return max(Judge(levels).appraise(*seen).chances.values())

    assert chance("hard", "random") > chance(None, "easy") > chance(None, "hard")
    assert chance("my_bot:Mine", "hard") == chance(None, "hard")


def test_the_weights_are_small_and_are_only_numbers():
    paths = [files("exploding_tui.bots.learned") / name for name in ("player.npz", "judge.npz")]
    assert sum(len(path.read_bytes()) for path in paths) <= 2 * 2**20
    for path in paths:
        with np.load(path, allow_pickle=False) as arrays:
            assert all(np.isfinite(array).all() for array in arrays.values())
