"""The parts that screens share."""

__all__: list[str] = []
