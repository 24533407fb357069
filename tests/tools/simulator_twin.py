"""Holds the training simulator to the engine and to `bots/learned`. It needs `rustc`."""

import json
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace
from numpy.testing import assert_allclose

from exploding_tui.bots.learned.features import Features
from exploding_tui.bots.learned.memory import remembered
from exploding_tui.bots.learned.policy import candidates
from exploding_tui.engine import effects, new_game, parse_move, redact, reduce, turns, view
from tools.training.arena import build_simulator, random_game
from tools.training.tables import Style, Table, any_rules


@pytest.fixture(scope="module")
def simulator(tmp_path_factory):
    return build_simulator(tmp_path_factory.mktemp("simulator"))


def deal_as_in(first, rules):
    """The engine's own deal, but for which card went where."""
    state = new_game(rules, "twin")
    pile, hands = tuple(first["pile"]), tuple(map(tuple, first["hands"]))
    assert sorted(sum(hands, pile)) == sorted(sum(state.hands, state.pile))
    assert list(map(len, hands)) == list(map(len, state.hands))
    return replace(state, pile=pile, hands=hands)


def lend_luck(monkeypatch, state, after):
    """The two have different generators, so the engine is handed the simulator's results."""

    def shuffle(pile, *_):
        assert sorted(pile) == sorted(after["pile"])
        return tuple(after["pile"])

    def steal(_state, hand):
        left = after["hands"][(state.play or parse_move(after["by"])).target - 1]
        return [card for card in hand if hand.count(card) > left.count(card)]

    monkeypatch.setattr(turns, "shuffled", shuffle)
    monkeypatch.setattr(effects, "roll", steal)


@pytest.mark.parametrize("seed", range(400))
def test_every_position_legal_move_and_feature_is_the_same(simulator, monkeypatch, seed):
    rules = any_rules(Random(seed))
    table = Table(rules, (Style.HARD,) * rules.players)
    positions = list(map(json.loads, random_game(simulator, table, seed)))
    state = deal_as_in(positions[0], rules)
    seen, memories = {seat: [] for seat in state.alive}, dict.fromkeys(state.alive)
    for theirs, after in pairwise(positions):
        seat = state.to_act
        shown = view(state, seat)
        assert (seat, state.owed) == (theirs["to_act"], theirs["owed"])
        assert list(map(str, shown.legal)) == theirs["legal"]
        if len(shown.legal) > 1:
            memories[seat] = memory = remembered(memories[seat], shown, seen[seat])
            features = Features(shown, memory)
            assert list(map(str, candidates(shown, memory))) == theirs["candidates"]
            assert_allclose(features.situation(), theirs["situation"], atol=1e-5)
            assert_allclose(list(map(features.move, shown.legal)), theirs["moves"], atol=1e-5)
        lend_luck(monkeypatch, state, after | {"by": theirs["chosen"]})
        state, events = reduce(state, parse_move(theirs["chosen"]))
        assert (list(state.pile), list(state.alive)) == (after["pile"], after["alive"])
        assert list(map(list, state.hands)) == after["hands"]
        for each in seen:
            seen[each] += [redact(event, each) for event in events]
    assert state.over
