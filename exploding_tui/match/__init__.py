"""Runs a match: its seats, its bots, their pace, and saving."""

__all__: list[str] = []
