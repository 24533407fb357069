"""Big pixel lettering, with only the letters that the banners use."""

from functools import cache

from exploding_tui.ui.art.canvas import Pixels
from exploding_tui.ui.art.sprites import enlarged
from exploding_tui.ui.theme import mix

FIRE = ("#ffc933", "#f2353f")
SPRING = ("#b4e33d", "#14a38b")

_LETTERS = {
    "B": "#####. ##..## ##..## #####. ##..## ##..## #####.",
    "D": "#####. ##..## ##..## ##..## ##..## ##..## #####.",
    "E": "###### ##.... ##.... #####. ##.... ##.... ######",
    "G": ".##### ##.... ##.... ##.### ##..## ##..## .#####",
    "I": "#### .##. .##. .##. .##. .##. ####",
    "L": "##.... ##.... ##.... ##.... ##.... ##.... ######",
    "M": "##...## ###.### ####### ##.#.## ##...## ##...## ##...##",
    "N": "##...## ###..## ####.## ##.#### ##..### ##...## ##...##",
    "O": ".####. ##..## ##..## ##..## ##..## ##..## .####.",
    "P": "#####. ##..## ##..## #####. ##.... ##.... ##....",
    "R": "#####. ##..## ##..## #####. ##.##. ##..## ##..##",
    "S": ".##### ##.... ##.... .####. ....## ....## #####.",
    "U": "##..## ##..## ##..## ##..## ##..## ##..## .####.",
    "V": "##..## ##..## ##..## ##..## ##..## .####. ..##..",
    "W": "##...## ##...## ##...## ##.#.## ####### ###.### ##...##",
    "X": "##..## ##..## .####. ..##.. .####. ##..## ##..##",
    "Y": "##..## ##..## ##..## .####. ..##.. ..##.. ..##..",
    " ": ".. .. .. .. .. .. ..",
}


@cache
def banner(text: str, colours: tuple[str, str], large: bool = False) -> Pixels:
    """Seven pixels tall, or fourteen, shading from the first colour down to the second."""
    rows = zip(*(_LETTERS[letter].split() for letter in text), strict=True)
    shape: Pixels = [[None if dot == "." else dot for dot in ".".join(row)] for row in rows]
    shape = enlarged(shape) if large else shape
    shades = [mix(*colours, y / (len(shape) - 1)) for y in range(len(shape))]
    return [[dot and shade for dot in row] for row, shade in zip(shape, shades, strict=True)]
