"""High Card: one card each, and the highest wins. Pure, like the engine."""

__all__: list[str] = []
