from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings

from exploding_tui.analysis.estimates import likely_hand
from exploding_tui.analysis.knowledge import Knowledge
from exploding_tui.bots.hard import HardBot
from exploding_tui.engine import new_game, redact, view
from exploding_tui.engine.replay import last_state, replay
from tests.strategies import seeds
from tools.benchmarks.classic.judgement import Judgement
from tools.benchmarks.classic.suspicions import Suspicions
from tools.harness.games import position, random_play, seen_by
from tools.harness.large_games import lopsided_rules, stored


def check_estimates(steps, seat, every):
    mind = None
    for number, (state, events) in enumerate(steps):
        seen = view(state, seat), [redact(event, seat) for event in events]
        if seat in state.out:
            return
        if mind:
            mind.advance(*seen)
        else:
            mind = Suspicions(*seen)
        if number % every:
            continue
        judge = Judgement(mind)
        assert 0 <= mind.risk().chance <= 1
        for holder, hand in enumerate(state.hands, 1):
            likely = likely_hand(mind, holder)
            assert sum(likely.values()) == pytest.approx(len(hand), abs=1e-6)
            for card, count in likely.items():
                assert 0 <= count <= min(len(hand), dict(state.rules.counts)[card])
                assert count > 0 or card not in hand
                assert 0 <= judge.holds(holder, card) <= 1


@settings(max_examples=25)
@given(lopsided_rules(), seeds)
def test_chances_are_within_bounds_and_counts_add_up_to_the_hand(rules, seed):
    played = islice(random_play(new_game(rules, seed), seed), 600)
    check_estimates(((state, events) for _, _, state, events in played), 1, every=20)


@pytest.mark.parametrize("seat", [1, 5])
def test_150_favors_do_not_upset_the_estimate(seat):
    check_estimates(replay(stored("many-favors")), seat, every=5)


def test_hard_still_chooses_after_150_favors():
    record = stored("many-favors")
    seen, events = seen_by(record, last_state(record).to_act)
    assert HardBot().choose(seen, events, Random(1)) in seen.legal


def test_a_missed_triple_rules_a_card_out():
    def defuses(moves):
        record = position("explosive defuse", "duck duck duck", "sock spoon", moves=moves)
        return likely_hand(Knowledge(*seen_by(record, 1)), 2)["defuse"]

    assert defuses("") == pytest.approx(2 / 3)
    assert defuses("triple duck 2 defuse") == 0
