"""The PettingZoo environment."""

import json
import sys
from copy import deepcopy
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from exploding_tui.analysis import sample_states
from exploding_tui.engine import IllegalMove, redact, view
from exploding_tui.engine.modes import TABLE_SIZES
from exploding_tui.env import env
from tests.manual import examples

SIZES = [(mode, players) for mode, sizes in TABLE_SIZES.items() for players in sizes]
(EXAMPLE,) = (block for block in examples("python") if "PolicyBot" in block.text)


def random_steps(table, seed):
    rng = Random(seed)
    table.reset(seed=seed)
    for agent in table.agent_iter():
        observation, reward, is_done, _, _ = table.last()
        yield agent, observation, reward, is_done
        table.step(None if is_done else rng.choice(observation["action_mask"].nonzero()[0]))


# It advises against a mask in the observation, and lets its own card games off by name.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("mode", "players"), SIZES)
def test_pettingzoos_own_checks_pass(mode, players, capsys):
    api_test(env(mode, players), num_cycles=60)
    seed_test(lambda: env(mode, players), num_cycles=30)
    assert "Passed API test" in capsys.readouterr().out


@pytest.mark.parametrize(("mode", "players"), [("party", 2), ("mayhem", 5)])
def test_one_seat_gets_1_and_each_other_gets_minus_1(mode, players):
    for seed in range(5):
        rewards = [
            reward for _, _, reward, is_done in random_steps(env(mode, players), seed) if is_done
        ]
        assert sorted(rewards) == [-1] * (players - 1) + [1]


@pytest.mark.parametrize("mode", TABLE_SIZES)
def test_an_observation_is_the_same_whatever_is_hidden_from_its_seat(mode):
    table, rng, differed = env(mode, 3), Random(0), 0
    for agent, observation, _, is_done in random_steps(table, 1):
        if not is_done:
            game, seat = table.unwrapped, int(agent[-1]) + 1
            twin = deepcopy(game)
            twin._events = [redact(event, seat) for event in game._events]
            twin._seen[agent], twin._encodings[agent]._memory = [], None
            twin._state = next(sample_states(view(game._state, seat), twin._events, rng))
            differed += twin._state.pile != game._state.pile
            assert all(map(np.array_equal, twin.observe(agent).values(), observation.values()))
    assert differed > 10


def test_a_masked_action_says_why_and_changes_nothing():
    table = env("party", 2, render_mode="ansi")
    table.reset(seed=0)
    with pytest.raises(IllegalMove, match="Nope"):
        table.step([move.verb for move in table.actions].index("nope"))
    table.step(0)
    assert table.render().startswith("player_0 drew")


@pytest.mark.slow
def test_the_docs_policy_learns_to_beat_random(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "my_policy.py").write_text(EXAMPLE.text)
    exec(EXAMPLE.text, {"__name__": "__main__"})
    seats = ("--seats", "my_policy:Learned,random", "--games", "400", "--seed", "1", "--jobs", "1")
    report = json.loads(run("simulate", "party", *seats, "--json").out)
    sys.modules.pop("my_policy")
    assert report["seats"][0]["interval"][0] > 0.5
