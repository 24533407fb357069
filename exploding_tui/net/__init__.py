"""The server and the remote table."""

__all__: list[str] = []
