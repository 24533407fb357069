"""Game files, rules files, the database and the settings."""

__all__: list[str] = []
