"""The dark and light colours."""

from functools import cache
from typing import NamedTuple

from textual.color import Color
from textual.theme import Theme

from exploding_tui.present.notes import Tone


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

    def colour_of(self, tone: Tone) -> str:
        colours: dict[Tone, str] = {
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

    def as_theme(self) -> Theme:
        return Theme(
            name=self.name,
            dark=self.dark,
            primary=self.accent,
            accent=self.accent,
            warning=self.accent,
            success=self.good,
            error=self.bad,
            foreground=self.text,
            background=self.table,
            surface=self.panel,
            panel=self.panel,
            variables={"foreground-muted": self.dim, "border-blurred": self.line},
        )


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
    return Color.parse(colour).blend(Color.parse(other), share).hex
