"""How much the learned player likes each move."""

from math import exp

from exploding_tui.bots.learned.features import Features
from exploding_tui.bots.learned.network import Network, network
from exploding_tui.engine import Move

SHARPNESS = 2.0
"""In training it tries poorer moves on purpose. This makes them rarer, and keeps real mixtures."""


def likings(features: Features, moves: list[Move], player: Network | None = None) -> list[float]:
    """The odds of each against the favourite, which has 1. Training passes its own `player`."""
    player = player or network("player")
    scores = player.scores(features.situation(), list(map(features.move, moves)))
    best = max(scores)
    return [exp(SHARPNESS * (score - best)) for score in scores]
