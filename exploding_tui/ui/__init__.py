"""The Textual app."""

__all__: list[str] = []
