"""One module a screen."""

__all__: list[str] = []
