from collections import Counter

import pytest

from tests.net.chaos import weather

TROUBLES = {"cut", "repeated", "drop", "silence", "client restart", "server restart", "races"}
PHASES = {"in turn", "in nope", "in give", "in insert"}


@pytest.mark.slow
def test_every_game_ends_as_its_record_says_whatever_the_network_does():
    met = sum(map(weather, range(40)), Counter())
    assert set(met) >= TROUBLES | PHASES
