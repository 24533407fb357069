"""Sentences in which each card's name has its colour."""

import re

from rich.cells import cell_len
from textual.content import Content, Span

from exploding_tui.art.palette import Palette
from exploding_tui.art.pictures import ART
from exploding_tui.engine import Card
from exploding_tui.engine.cards import CARDS, title
from exploding_tui.ui.art.canvas import Canvas, clip

_NAMES: dict[str, Card] = {
    **{title(card): card for card in CARDS},
    "Future": "future",
    "EXPLOSIVE": "explosive",
    "DOOM": "doom",
    "BOOM": "explosive",
}
_PATTERN = re.compile(rf"\b({'|'.join(_NAMES)})\b")


def write_prose(canvas: Canvas, x: int, y: int, text: str, colour: str, palette: Palette) -> int:
    for index, part in enumerate(_PATTERN.split(text)):
        if index % 2:
            x = canvas.write(x, y, part, palette.ink(ART[_NAMES[part]].colour), bold=True)
        else:
            x = canvas.write(x, y, part, colour)
    return x


def fitted(text: str, width: int) -> str:
    """Cards go by their short names before anything is cut."""
    if cell_len(text) > width:
        for card in CARDS:
            text = text.replace(title(card), card.capitalize())
    return clip(text, width)


def prose_content(text: str, colour: str, palette: Palette) -> Content:
    names = (
        Span(*name.span(), f"bold {palette.ink(ART[_NAMES[name[0]]].colour)}")
        for name in _PATTERN.finditer(text)
    )
    return Content(text, [Span(0, len(text), colour), *names])
