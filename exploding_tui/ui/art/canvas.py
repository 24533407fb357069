"""A grid of coloured cells to draw on. Text put here is only ever text, never markup."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len, chop_cells, set_cell_size, split_graphemes
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip

from exploding_tui.art.sprites import Pixels

Pen = tuple[str, str, bool]
"""Colour, background and boldness."""
Cell = tuple[str, Pen]
"""A wide character is followed by a cell with no text."""
"""Rows of colours, two to a cell. None shows the background."""

Link = Callable[[], Message]
"""Makes the message that a click posts."""

ROUND = "╭╮╰╯─│"
HEAVY = "┏┓┗┛━┃"
DASHED = "╭╮╰╯╌╎"
_EMOJI_TRIMMINGS = re.compile(
    "\u200d[\u2190-\u2bff\U0001f000-\U0001faff]|[\ufe0f\u20e3\U0001f3fb-\U0001f3ff]"
)
"""Joined parts, variants and skin tones. Terminals disagree on the width that they come to."""


class Canvas:
    """Whatever falls outside it is cut off, so a drawing never needs to check that it fits."""

    def __init__(self, width: int, height: int, background: str) -> None:
        self.width, self.height = max(0, width), max(0, height)
        self.background = background
        blank: Cell = (" ", (background, background, False))
        self.rows = [[blank] * self.width for _ in range(self.height)]
        self._links: list[tuple[Region, Link]] = []

    def write(
        self, x: int, y: int, text: str, colour: str, *, on: str | None = None, bold: bool = False
    ) -> int:
        """Write on the background that is there, unless `on` gives one. Returns the next column."""
        glyphs = text if text.isascii() else _glyphs(text)
        if 0 <= y < self.height and self.width:
            under = self.rows[y][min(max(x, 0), self.width - 1)][1][1]
            pen = (colour, on or under, bold)
            self._put(x, y, [(glyph, pen) for glyph in glyphs])
        return x + len(glyphs)

    def centre(
        self, y: int, text: str, colour: str, *, on: str | None = None, bold: bool = False
    ) -> None:
        text = clip(text, self.width)
        self.write((self.width - cell_len(text)) // 2, y, text, colour, on=on, bold=bold)

    def fill(self, region: Region, background: str) -> None:
        for y in region.line_range:
            self.write(region.x, y, " " * region.width, background, on=background)

    def frame(self, region: Region, colour: str, lines: str = ROUND) -> None:
        x, y, width, height = region
        self.write(x, y, lines[0] + lines[4] * (width - 2) + lines[1], colour)
        self.write(x, y + height - 1, lines[2] + lines[4] * (width - 2) + lines[3], colour)
        for row in range(y + 1, y + height - 1):
            self.write(x, row, lines[5], colour)
            self.write(x + width - 1, row, lines[5], colour)

    def pixels(self, x: int, y: int, pixels: Pixels) -> None:
        for index in range(0, len(pixels), 2):
            if not 0 <= y + index // 2 < self.height:
                continue
            row, tops = self.rows[y + index // 2], pixels[index]
            bottoms = pixels[index + 1] if index + 1 < len(pixels) else [None] * len(tops)
            for column, (top, bottom) in enumerate(zip(tops, bottoms, strict=True), x):
                if (top or bottom) and 0 <= column < self.width:
                    row[column] = _half_blocks(top, bottom, row[column][1][1])

    def paste(self, x: int, y: int, other: "Canvas") -> None:
        for row in range(max(0, y), min(self.height, y + other.height)):
            self._put(x, row, other.rows[row - y])

    def link(self, region: Region, link: Link) -> None:
        """Later links lie on top."""
        self._links.append((region, link))

    def link_at(self, x: int, y: int) -> Link | None:
        return next((link for area, link in reversed(self._links) if area.contains(x, y)), None)

    def strip(self, y: int) -> Strip:
        runs = groupby(self.rows[y], key=lambda cell: cell[1])
        segments = [Segment("".join([cell[0] for cell in run]), _style(pen)) for pen, run in runs]
        return Strip(segments, self.width)

    def changes_from(self, earlier: "Canvas") -> Iterator[Region]:
        """For each row that differs from a canvas of the same size, the part that does."""
        for y, (new, old) in enumerate(zip(self.rows, earlier.rows, strict=True)):
            if new != old:
                columns = [x for x in range(self.width) if new[x] != old[x]]
                # One more cell each way keeps a wide character whole.
                left, right = max(0, columns[0] - 1), min(self.width, columns[-1] + 2)
                yield Region(left, y, right - left, 1)

    def _put(self, x: int, y: int, cells: list[Cell]) -> None:
        start, stop = max(0, x), min(self.width, x + len(cells))
        if start >= stop:
            return
        row = self.rows[y]
        if start and not row[start][0]:
            row[start - 1] = (" ", row[start - 1][1])
        row[start:stop] = cells[start - x : stop - x]
        # Half of a wide character cannot be shown.
        for edge in (start, stop):
            if edge < self.width and not row[edge][0]:
                row[edge] = (" ", row[edge][1])
        if stop - x < len(cells) and not cells[stop - x][0]:
            row[stop - 1] = (" ", row[stop - 1][1])


def clip(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1).rstrip() + "…" if width > 0 else ""


@lru_cache(maxsize=1024)
def wrap(text: str, width: int) -> tuple[str, ...]:
    width = max(2, width)
    lines = [""]
    for word in text.split(" "):
        if lines[-1] and cell_len(lines[-1]) + 1 + cell_len(word) <= width:
            lines[-1] += f" {word}"
        elif word:
            lines = [*filter(None, lines), *chop_cells(word, width)]
    return tuple(lines)


def wrap_within(text: str, width: int, height: int) -> tuple[str, ...]:
    """An ellipsis ends the last line if the text needs more."""
    lines = wrap(text, width)
    if len(lines) <= height:
        return lines
    return (*lines[: height - 1], clip(" ".join(lines[height - 1 :]), width))


@lru_cache(maxsize=1024)
def _glyphs(text: str) -> tuple[str, ...]:
    glyphs: list[str] = []
    for start, end, size in split_graphemes(text)[0]:
        plain = _EMOJI_TRIMMINGS.sub("", text[start:end])
        glyphs += [plain, "" if cell_len(plain) == 2 else " "][:size] if plain else " " * size
    return tuple(glyphs)


def _half_blocks(top: str | None, bottom: str | None, background: str) -> Cell:
    if top == bottom:
        # The background matches too, or a terminal with spaced lines would show stripes.
        return "█", (top or background, top or background, False)
    if top:
        return "▀", (top, bottom or background, False)
    return "▄", (bottom or background, background, False)


@lru_cache(maxsize=4096)
def _style(pen: Pen) -> Style:
    return Style(color=pen[0], bgcolor=pen[1], bold=pen[2])
