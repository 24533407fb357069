"""The dark and light colours."""

from functools import cache
from typing import NamedTuple


class Palette(NamedTuple):
    name: str
    dark: bool
    table: str
    panel: str
    line: str
    dim: str
    text: str
    accent: str
    good: str
    bad: str
    ascii_only: bool = False
    """There are no half blocks to draw with."""

    def colour_of(self, tone: str) -> str:
        colours = {
            "text": self.text,
            "dim": self.dim,
            "good": self.good,
            "bad": self.bad,
            "accent": self.accent,
        }
        return colours[tone]

    def ink(self, colour: str) -> str:
        """A card's colour, deepened where it must be read against a light table."""
        return colour if self.dark else mix(colour, "#000000", 0.45)


PALETTES = {
    "dark": Palette(
        name="exploding-dark",
        dark=True,
        table="#15131f",
        panel="#252236",
        line="#4a4566",
        dim="#9a94b8",
        text="#f0ecfa",
        accent="#ffb638",
        good="#62dd8e",
        bad="#ff6b6b",
    ),
    "light": Palette(
        name="exploding-light",
        dark=False,
        table="#faf5ea",
        panel="#ebe2cf",
        line="#bdb196",
        dim="#6d6452",
        text="#272132",
        accent="#a85400",
        good="#17753c",
        bad="#c4232d",
    ),
}


@cache
def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return _hex(*(int(own + (theirs - own) * share) for own, theirs in pairs))


def brightness(colour: str) -> float:
    red, green, blue = _channels(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def greyed(colour: str) -> str:
    red, green, blue = _channels(colour)
    return _hex(*[round(0.2126 * red + 0.7152 * green + 0.0722 * blue)] * 3)


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour.removeprefix("#"))


def _hex(*channels: int) -> str:
    return f"#{bytes(channels).hex().upper()}"
