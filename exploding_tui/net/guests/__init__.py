"""Guests who install nothing: each gets our app in a process here, by browser or SSH."""

__all__: list[str] = []
