"""The networks behind `hard` and the coach. `tools/training` makes their weights."""

__all__: list[str] = []
