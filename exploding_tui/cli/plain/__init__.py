"""Exploding as lines of text, for pipes and screen readers."""

__all__: list[str] = []
