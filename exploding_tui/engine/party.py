"""Party's house rules, and its deck at each size of table."""

from exploding_tui.engine.cards import Card, as_counts
from exploding_tui.engine.cards.traits import PLAIN_JUNK
from exploding_tui.engine.rules import Rules, fewest_explosives

PARTY_PLAYERS = range(2, 6)

_COUNTS: dict[Card, int] = {
    "nope": 5,
    "future": 5,
    "attack": 4,
    "skip": 4,
    "favor": 4,
    "shuffle": 4,
    **dict.fromkeys(PLAIN_JUNK, 4),
}


def party_for(players: int) -> Rules:
    spare_defuses = 2 if players < PARTY_PLAYERS[-1] else 1
    return Rules(
        mode="party",
        players=players,
        deal=7,
        after_defuse="insert",
        skip="pass",
        combos=True,
        hand=as_counts({"defuse": 1}),
        pile=as_counts(
            {**_COUNTS, "defuse": spare_defuses, "explosive": fewest_explosives(players)}
        ),
    )
