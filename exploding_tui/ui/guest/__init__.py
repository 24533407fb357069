"""The app as a server runs it for a guest, in a browser or over SSH."""

__all__: list[str] = []
