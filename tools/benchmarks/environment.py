"""Steps a second of the PettingZoo environment, beside PettingZoo's own Texas Hold'em.

pip install "pettingzoo[classic]" && python -m tools.benchmarks.environment
"""

from statistics import median
from time import process_time

import numpy as np
from pettingzoo.classic import texas_holdem_v4

from exploding_tui.env import env

ROUNDS, STEPS = 5, 4000


def steps_a_second(table):
    """Each step is an observation and a random legal action."""
    rng, steps, start = np.random.default_rng(0), 0, process_time()
    while steps < STEPS:
        table.reset(seed=steps)
        for _ in table.agent_iter():
            observation, _, is_done, _, _ = table.last()
            table.step(None if is_done else rng.choice(observation["action_mask"].nonzero()[0]))
            steps += not is_done
    return steps / (process_time() - start)


def main():
    tables = {
        "Party for 4": env("party", 4),
        "Mayhem for 8": env("mayhem", 8),
        "Texas Hold'em for 4": texas_holdem_v4.env(num_players=4),
    }
    rounds = [[steps_a_second(table) for table in tables.values()] for _ in range(ROUNDS)]
    for name, speeds in zip(tables, zip(*rounds, strict=True), strict=True):
        print(f"{name}: {median(speeds):,.0f} steps a second")


if __name__ == "__main__":
    main()
