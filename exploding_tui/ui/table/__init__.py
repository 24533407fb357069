"""A match at the keyboard: prompts, pacing, and whose eyes the table is for."""

__all__: list[str] = []
