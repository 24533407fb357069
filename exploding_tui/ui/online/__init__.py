"""An online table: its lobby, and what its game adds to a local one."""

__all__: list[str] = []
