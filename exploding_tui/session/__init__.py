"""Runs games: asks each seat for a move, reduces, records and publishes the events."""

__all__: list[str] = []
