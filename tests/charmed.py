"""Rules with charms, for tests that sweep over all of them."""

from random import Random

from exploding_tui.engine import make_rules
from exploding_tui.engine.charms import CHARMS

_PILE = {"explosive": 2, "blank": 0, "defuse": 0} | dict.fromkeys(
    ("skip", "future", "attack", "nope", "duck", "shuffle", "favor"), 3
)


def charmed(seed, each=7):
    """A short game for two or three, in which every seat holds this many charms."""
    rng, names = Random(seed), list(CHARMS)
    rng.shuffle(names)
    players = rng.choice((2, 2, 3))
    seats = {n + 1: {"charms": names[n * each : (n + 1) * each]} for n in range(players)}
    rules = {"after_defuse": "insert", "skip": "pass", "combos": True, "deal": 4}
    return make_rules(players=players, pile=_PILE, seat=seats, **rules)
