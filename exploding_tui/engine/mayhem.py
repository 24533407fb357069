"""Mayhem's deck at each size of table. `tools/balance.py` measures it."""

from msgspec.structs import replace

from exploding_tui.engine.cards import Card, as_counts
from exploding_tui.engine.party import party_for
from exploding_tui.engine.rules import Rules

MAYHEM_PLAYERS = range(2, 9)

# fmt: off
_DEAL =         (8, 6, 5, 5, 4, 4, 4)
_COUNTS: dict[Card, tuple[int, ...]] = {
    # players:   2  3  4  5  6  7  8
    "defuse":   (0, 1, 1, 1, 1, 1, 1),
    "nope":     (3, 2, 3, 3, 3, 4, 4),
    "future":   (2, 2, 2, 2, 2, 2, 2),
    "alter":    (1, 2, 2, 2, 2, 2, 3),
    "skip":     (3, 1, 2, 2, 2, 2, 2),
    "reverse":  (2, 2, 2, 3, 3, 3, 3),
    "flee":     (2, 1, 1, 2, 2, 2, 2),
    "rig":      (1, 1, 1, 1, 1, 1, 1),
    "attack":   (2, 1, 2, 2, 2, 2, 2),
    "snipe":    (1, 2, 2, 2, 2, 2, 3),
    "dig":      (2, 2, 2, 2, 2, 2, 3),
    "swap":     (1, 1, 2, 2, 2, 2, 2),
    "shuffle":  (2, 1, 2, 2, 2, 2, 2),
    "favor":    (0, 1, 2, 2, 2, 2, 2),
    "spy":      (1, 1, 1, 2, 2, 2, 2),
    "sock":     (1, 3, 3, 3, 3, 3, 3),
    "duck":     (1, 3, 3, 3, 3, 3, 3),
    "spoon":    (1, 2, 3, 3, 3, 3, 3),
    "cactus":   (1, 0, 0, 2, 2, 3, 3),
    "joker":    (1, 2, 2, 2, 2, 3, 3),
}
# fmt: on


def mayhem_for(players: int) -> Rules:
    """Party's house rules. A table that is too small or too large gets the nearest deck."""
    column = min(max(players, MAYHEM_PLAYERS[0]), MAYHEM_PLAYERS[-1]) - MAYHEM_PLAYERS[0]
    pile = {card: counts[column] for card, counts in _COUNTS.items()}
    pile |= {"doom": 1, "explosive": max(1, players - 2)}
    return replace(party_for(players), mode="mayhem", deal=_DEAL[column], pile=as_counts(pile))
