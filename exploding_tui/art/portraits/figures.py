"""What a portrait is drawn from."""

from typing import NamedTuple


class Figure(NamedTuple):
    backdrop: str
    sheet: str
    """12x12 pixels and 7x6, side by side, in the letters of `sprites`. A mood adds the features."""
