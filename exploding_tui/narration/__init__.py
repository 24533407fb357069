"""Events into words: the log, recaps, the story and the characters."""

__all__: list[str] = []
