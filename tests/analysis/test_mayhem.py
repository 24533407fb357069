from collections import Counter
from random import Random

import pytest

from exploding_tui.analysis import pile
from exploding_tui.analysis.knowledge import Knowledge
from exploding_tui.analysis.meter import Meter
from exploding_tui.engine import legal_moves, make_rules, new_game, redact, reduce, view

BUSY = {"alter": 7, "future": 6, "spy": 3, "dig": 3, "swap": 3, "defuse": 5}


def check_against_the_truth(mind, state):
    assert all(state.pile[at] == card for at, card in mind.pile.known().items())
    assert all(count >= 0 for count in mind.unseen.values())
    in_hands = 0
    for seat, hand in enumerate(state.hands, 1):
        belief = mind.hands[seat]
        assert belief.size == len(hand)
        assert belief.sure <= Counter(hand)
        in_hands += belief.unknown
    assert mind.unseen.total() == len(state.pile) + in_hands
    for at, card in enumerate(state.pile[:2]):
        assert 0 < mind.pile.chance(card, mind.unseen, at) < 1 + 1e-9
        risk = mind.risk(at).chance
        deadly = card == "explosive" or state.doom_slot == at + 1
        assert risk == deadly or 0 < risk < 1


@pytest.mark.parametrize("allowance", [0, pile.ALLOWANCE])
@pytest.mark.parametrize("players", range(2, 9))
def test_what_is_known_in_mayhem_is_true(players, allowance, monkeypatch):
    monkeypatch.setattr(pile, "ALLOWANCE", allowance)
    for seed in range(4):
        skip, extra = "bury" if seed % 4 == 3 else "pass", BUSY if seed % 2 else {}
        rules = make_rules("mayhem", players=players, skip=skip, pile=extra)
        rng, state = Random(seed), new_game(rules, str(seed))
        minds = [Knowledge(view(state, 1), ()), Meter(view(state, players), (), [None] * players)]
        minds.append(Knowledge(view(state, None), ()))
        while moves := legal_moves(state):
            verbs = Counter(move.verb for move in moves)
            odds = [(3 if m.verb in ("draw", "pass") else 1) / verbs[m.verb] for m in moves]
            state, events = reduce(state, *rng.choices(moves, odds))
            for mind in minds if events else ():
                seat = mind.view.seat
                mind.advance(view(state, seat), [redact(event, seat) for event in events])
                check_against_the_truth(mind, state)
