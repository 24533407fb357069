"""How far a simulated win rate can be trusted."""

from math import sqrt

_Z95 = 1.959964


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval."""
    if not games:
        return 0.0, 1.0
    weight = games + _Z95**2
    middle = (wins + _Z95**2 / 2) / weight
    half = _Z95 * sqrt(wins * (games - wins) / games + _Z95**2 / 4) / weight
    return max(0.0, middle - half), min(1.0, middle + half)
