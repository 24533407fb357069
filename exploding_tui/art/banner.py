"""Big pixel lettering, with only the letters that the banners use."""

from functools import cache

from exploding_tui.art.palette import mix
from exploding_tui.art.sprites import Pixels, enlarged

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
_THIN_LETTERS = {
    "B": "###. #..# #..# ###. #..# #..# ###.",
    "D": "###. #..# #..# #..# #..# #..# ###.",
    "E": "### #.. #.. ### #.. #.. ###",
    "G": ".### #... #... #.## #..# #..# .###",
    "I": "### .#. .#. .#. .#. .#. ###",
    "L": "#.. #.. #.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #.#.# #...# #...# #...#",
    "N": "#..# ##.# ##.# #.## #.## #..# #..#",
    "O": ".##. #..# #..# #..# #..# #..# .##.",
    "P": "###. #..# #..# ###. #... #... #...",
    "R": "###. #..# #..# ###. #.#. #..# #..#",
    "S": ".### #... #... .##. ...# ...# ###.",
    "U": "#..# #..# #..# #..# #..# #..# .##.",
    "V": "#...# #...# #...# #...# .#.#. .#.#. ..#..",
    "W": "#...# #...# #...# #.#.# #.#.# ##.## #...#",
    "X": "#...# #...# .#.#. ..#.. .#.#. #...# #...#",
    "Y": "#...# #...# .#.#. ..#.. ..#.. ..#.. ..#..",
    " ": ".. .. .. .. .. .. ..",
}


def banner_within(width: int, text: str, colours: tuple[str, str], whole_cells: bool) -> Pixels:
    """In thin letters, if the usual ones are too wide."""
    usual = banner(text, colours, False, whole_cells)
    return usual if len(usual[0]) <= width else banner(text, colours, False, whole_cells, True)


@cache
def banner(
    text: str,
    colours: tuple[str, str],
    large: bool = False,
    whole_cells: bool = False,
    thin: bool = False,
) -> Pixels:
    """Seven pixels tall, or fourteen, shading from the first colour down to the second.

    ASCII has no half blocks, so `whole_cells` gives each row of the letters a row of cells.
    """
    letters = _THIN_LETTERS if thin else _LETTERS
    rows = zip(*(letters[letter].split() for letter in text), strict=True)
    shape: Pixels = [[None if dot == "." else dot for dot in ".".join(row)] for row in rows]
    if whole_cells:
        shape = [shape[y] for y in (range(7) if large else (0, 2, 3, 4, 6)) for _ in range(2)]
    elif large:
        shape = enlarged(shape)
    shades = [mix(*colours, y / (len(shape) - 1)) for y in range(len(shape))]
    return [[dot and shade for dot in row] for row, shade in zip(shape, shades, strict=True)]
