"""What passes between a table and its seats. Nothing here can name the engine's State."""

__all__: list[str] = []
