"""The portraits that people choose from. The bots' characters have faces of their own."""

from typing import Literal, get_args

Portrait = Literal[
    "explorer", "pirate", "wizard", "chef", "astronaut", "knight", "punk", "sleuth", "diva",
    "ninja", "gardener", "robot",
]  # fmt: skip
PORTRAITS: tuple[Portrait, ...] = get_args(Portrait)
