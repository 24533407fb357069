"""The house rule that a peek cannot be Noped."""

import pytest

from exploding_tui.engine import Move, make_rules, new_game, reduce


@pytest.mark.parametrize(
    ("safe_peeks", "verb", "phase"),
    [(True, "future", "turn"), (True, "skip", "nope"), (False, "future", "nope")],
)
def test_only_a_peek_is_safe_and_only_under_the_rule(safe_peeks, verb, phase):
    rules = make_rules("party", hand={"future": 1, "skip": 1}, safe_peeks=safe_peeks)
    assert reduce(new_game(rules, "1"), Move(verb))[0].phase == phase
