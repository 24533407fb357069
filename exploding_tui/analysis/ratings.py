"""Ratings from the results of duels: the Bradley-Terry model, on the Elo scale."""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

import numpy as np

_POINTS = 400 / log(10)
_DOUBT = 0.5
"""Half a made-up game between each pair, shared equally, so that a clean sweep has a rating."""
_STEPS = 100
_Z_95 = 1.96


class Rated(NamedTuple):
    rating: float
    margin: float
    """Half of the 95% interval, measured from the mean of the field."""


def ratings_from(wins: Sequence[Sequence[int]]) -> list[Rated]:
    """`wins[a][b]` is how often a beat b. The ratings have a mean of 0."""
    won = np.array(wins, float) + _DOUBT / 2 * (1 - np.eye(len(wins)))
    games, strengths = won + won.T, np.zeros(len(wins))
    for _ in range(_STEPS):  # Newton's method, in steps small enough never to overshoot
        chances = 1 / (1 + np.exp(strengths[None, :] - strengths[:, None]))
        weights = games * chances * chances.T
        spread = np.linalg.pinv(np.diag(weights.sum(1)) - weights, rcond=1e-10)
        step = spread @ (won - games * chances).sum(1)
        strengths += step / max(1, 2 * np.abs(step).max())
    margins = _Z_95 * np.sqrt(np.diag(spread))
    return [
        Rated(float(_POINTS * s), float(_POINTS * m))
        for s, m in zip(strengths, margins, strict=True)
    ]
