"""`hard` in solo games that are past the solver."""

import pytest

from exploding_tui.bots.simulation import Contest
from exploding_tui.engine import make_rules

CLASSIC = "tools.benchmarks.classic:Classic"


@pytest.mark.slow
@pytest.mark.parametrize(
    "changes",
    [
        {"pile": {"blank": 70, "future": 25, "skip": 14, "defuse": 5, "explosive": 4}},
        {
            "after_defuse": "insert",
            "hand": {"alter": 1, "dig": 1, "swap": 1},
            "pile": {"explosive": 4},
        },
    ],
    ids=["a long pile", "inserting, with Mayhem's cards"],
)
def test_it_wins_at_least_as_often_as_the_classic(changes):
    rules = make_rules("tactics", **changes)
    hard, classic = (
        Contest(rules, (bot,), "alone").play(range(80))[0] for bot in ("hard", CLASSIC)
    )
    assert hard >= classic > 0
