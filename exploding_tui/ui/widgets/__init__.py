"""Widgets. Each is given a small immutable model, and paints it."""

__all__: list[str] = []
