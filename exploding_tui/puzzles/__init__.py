"""The puzzles, and the proof that one can be won."""

__all__: list[str] = []
