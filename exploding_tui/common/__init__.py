"""What both games need: seeded chance, names, and the wording of errors."""

__all__: list[str] = []
