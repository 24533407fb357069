"""Hints, reviews and odds, and the process that they think in."""

__all__: list[str] = []
