"""What a deck and its charms are worth in a duel, from weights that were fitted to quick duels.

`python -m tools.training.campaign` makes the weights. A charm that has none counts for nothing.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import combinations

import msgspec

from exploding_tui.engine.cards import Cards

WEIGHTS_FILE = "worth.json"


def parts_of(deck: Cards, charms: Sequence[str]) -> dict[str, float]:
    """Each charm, each kind of card by its share of the deck, and each pair of those."""
    shares: dict[str, float] = {card: count / len(deck) for card, count in Counter(deck).items()}
    singles = sorted({**shares, **dict.fromkeys(charms, 1.0)}.items())
    pairs = {f"{a}+{b}": x * y for (a, x), (b, y) in combinations(singles, 2)}
    squares = {f"{card}+{card}": share**2 for card, share in shares.items()}
    return dict(singles) | pairs | squares


def worth(deck: Cards, charms: Sequence[str]) -> float:
    """In log odds of winning, from an arbitrary zero."""
    weights = fitted_weights()
    return sum(weights.get(part, 0) * much for part, much in parts_of(deck, charms).items())


@cache
def fitted_weights() -> dict[str, float]:
    text = files(__package__).joinpath(WEIGHTS_FILE).read_bytes()
    return msgspec.json.decode(text, type=dict[str, float])
