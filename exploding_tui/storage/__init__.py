"""Game files, rules files, puzzles, the database and the settings."""

__all__: list[str] = []
