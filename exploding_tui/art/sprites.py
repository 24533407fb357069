"""Pixel pictures, written as rows of letters."""

from collections.abc import Sequence
from functools import cache

Pixels = Sequence[Sequence[str | None]]

_COLOURS = {
    ".": None,
    "k": "#0e0c14",
    "d": "#3d3a52",
    "g": "#8b90a8",
    "s": "#c9d1e3",
    "w": "#ffffff",
    "r": "#f2454f",
    "o": "#ff8c2e",
    "y": "#ffdd4a",
    "Y": "#d9a521",
    "n": "#58d683",
    "N": "#2c9a58",
    "b": "#5aa9ff",
    "B": "#2f6fd0",
    "c": "#5ee6dc",
    "C": "#25a5a8",
    "p": "#b98cff",
    "P": "#7a4fd6",
    "m": "#ff8ac6",
    "M": "#d1498f",
    "t": "#b5763f",
    "T": "#74482a",
    "R": "#9c1f33",
    "O": "#c4571a",
    "e": "#fff0cf",
    "f": "#ffd3b0",
    "F": "#e6ad7c",
    "u": "#ad713f",
}


@cache
def sprite(rows: str) -> Pixels:
    return tuple(tuple(_COLOURS[letter] for letter in row) for row in rows.split())


def enlarged(pixels: Pixels) -> Pixels:
    """Twice the size, with the steps of diagonal edges filled in (the EPX rule)."""

    def at(x: int, y: int) -> str | None:
        return pixels[y][x] if 0 <= y < len(pixels) and 0 <= x < len(pixels[y]) else None

    def quarter(x: int, y: int) -> str | None:
        (x, right), (y, down) = divmod(x, 2), divmod(y, 2)
        dx, dy = 2 * right - 1, 2 * down - 1
        corner = at(x + dx, y) == at(x, y + dy)
        if corner and at(x + dx, y) != at(x, y - dy) and at(x, y + dy) != at(x - dx, y):
            return at(x + dx, y)
        return at(x, y)

    columns = range(2 * len(pixels[0]))
    return tuple(tuple(quarter(x, y) for x in columns) for y in range(2 * len(pixels)))
