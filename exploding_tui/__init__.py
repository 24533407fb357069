"""A terminal card game: draw cards, dodge the explosive, spend your defuses."""

__version__ = "2.0.0"
__all__ = ["__version__"]
