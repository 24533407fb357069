"""The same app in a browser, through textual-serve."""

__all__: list[str] = []
