"""All of the table: its screen, its widgets, its prompts, and whose eyes it is for."""

__all__: list[str] = []
