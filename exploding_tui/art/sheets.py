"""The campaign's pictures, which are read from `sheets.toml` when the first is wanted."""

from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from exploding_tui.art.sprites import Pixels, sprite

Group = Literal["charms", "bosses", "doors", "icons"]
_LARGE_WIDTH = 12


@cache
def sheets() -> dict[Group, dict[str, str]]:
    text = Path(__file__).with_name("sheets.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[Group, dict[str, str]])


@cache
def sheet_picture(group: Group, name: str, large: bool) -> Pixels:
    """12x12 pixels if `large`, or else 7x6. It is drawn to be seen on a dark ground."""
    rows = sheets()[group][name].split()
    return sprite(" ".join(row for row in rows if (len(row) == _LARGE_WIDTH) == large))
