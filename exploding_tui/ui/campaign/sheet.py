"""A canvas that remembers where each thing is, so that keys and clicks can point at them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from exploding_tui.art.palette import Palette
from exploding_tui.engine import Card
from exploding_tui.play.campaign.run import RunChoice
from exploding_tui.ui.art.canvas import HEAVY, Canvas, clip, wrap, wrap_within
from exploding_tui.ui.art.cards import CardSize, card_face
from exploding_tui.ui.art.prose import write_prose
from exploding_tui.ui.kit.sizes import SHORT

Face = Callable[[CardSize, bool], Canvas]
"""Draws something in the shape of a card, given its size and whether it is pointed at."""


CLICK_ONLY = ""
"""The row of a second place for something that the keys reach elsewhere."""


class Hotspot(NamedTuple):
    """Something that can be pointed at, to read it or to choose it."""

    id: str
    title: str
    text: str = ""
    kind: str = ""
    """It follows the title, as "rare charm" does."""
    verb: str = ""
    """What choosing it is called. Without one, it can only be read."""
    choice: RunChoice | None = None
    refusal: str = ""
    """Why it cannot be chosen now. It takes the place of the text for whoever tries."""
    is_button: bool = False
    """It has nothing to read, so the first click chooses it."""


class Caption(NamedTuple):
    text: str
    colour: str
    bold: bool = False


class Chip(NamedTuple):
    """A word or two in a colour, such as "2 Skip"."""

    spot: Hotspot
    text: str
    colour: str


class Placed(NamedTuple):
    spot: Hotspot
    region: Region
    row: str
    """Left and right move along a row, and up and down between rows."""
    pops_up: bool
    """Its words are nowhere else, so they lie over the picture while it is pointed at."""


class Sheet:
    def __init__(self, canvas: Canvas, palette: Palette, pointed: Hotspot, offer: Hotspot) -> None:
        """`offer` is the last thing pointed at that can be chosen."""
        self.canvas, self.palette, self.pointed, self.offer = canvas, palette, pointed, offer
        self.placed: list[Placed] = []
        self.covered = Region()
        """What the pop-up hides, which a click must not reach."""
        self.is_narrow = canvas.width < SHORT.width
        self.is_roomy = canvas.width >= 110 and canvas.height >= 36

    @property
    def inside(self) -> Region:
        margin = 3 if self.is_roomy else 1
        return Region(margin, 0, self.canvas.width - 2 * margin, self.canvas.height)

    def points_at(self, spot: Hotspot) -> bool:
        return spot.id == self.pointed.id

    def place(self, spot: Hotspot, region: Region, row: str, pops_up: bool = False) -> None:
        self.placed.append(Placed(spot, region, row, pops_up))

    def write(self, region: Region, lines: Iterable[Caption], centred: bool = False) -> Region:
        """Each is wrapped, with its cards' names in their colours. Returns the room below them."""
        for text, colour, bold in lines:
            if not text or region.height < 1:
                continue
            rows = wrap_within(text, region.width, region.height)
            for y, row in enumerate(rows, region.y):
                x = region.x + (region.width - cell_len(row)) // 2 * centred
                if bold:
                    self.canvas.write(x, y, row, colour, bold=True)
                else:
                    write_prose(self.canvas, x, y, row, colour, self.palette)
            region = below(region, len(rows))
        return region

    def rule(self, region: Region, title: str, aside: str = "") -> None:
        """A line across the top of the region, with a title on it."""
        canvas, palette = self.canvas, self.palette
        canvas.write(region.x, region.y, "─" * region.width, palette.line)
        x = canvas.write(region.x, region.y, f"{title} ", palette.text, bold=True)
        canvas.write(x, region.y, f"{aside} " if aside else "", palette.dim)

    def chips(self, region: Region, chips: Sequence[Chip], row: str) -> Region:
        """Returns the room below them."""
        rows = flowed(chips, region.width)[: max(0, region.height)]
        for y, line in enumerate(rows, region.y):
            x = region.x
            for spot, text, colour in line:
                ink = self.palette.ink(colour)
                if self.points_at(spot):
                    self.canvas.write(x, y, text, self.palette.table, on=ink, bold=True)
                else:
                    self.canvas.write(x, y, text, ink, bold=True)
                self.place(spot, Region(x, y, len(text), 1), row, pops_up=True)
                x += len(text) + 2
        return below(region, len(rows))

    def cards(
        self,
        region: Region,
        counts: Mapping[Card, int],
        chips: Sequence[Chip],
        size: CardSize,
        row: str,
    ) -> None:
        """Faces in place of these chips. They overlap if they must."""
        step = min(size.width + 1, (region.width - size.width) // max(1, len(chips) - 1))
        laid = [
            (card, chip.spot, Region(region.x + index * step, region.y, *size))
            for index, (card, chip) in enumerate(zip(counts, chips, strict=True))
        ]
        for _, spot, area in laid:
            self.place(spot, area, row, pops_up=True)
        for card, spot, area in sorted(laid, key=lambda each: self.points_at(each[1])):
            face = card_face(card, size, self.points_at(spot), covered=step < size.width)
            self.canvas.paste(area.x, area.y, face)
            count = f"×{counts[card]}" * (counts[card] > 1)
            self.canvas.write(area.x + 1, area.bottom - 1, count, "#ffffff", bold=True)

    def buttons(self, region: Region, spots: Sequence[Hotspot], row: str = "buttons") -> None:
        """In the middle of the region, and as tall as it is: one row, or three."""
        palette = self.palette
        widths = [button_width(spot) for spot in spots]
        x = region.x + (region.width - sum(widths) - 2 * (len(spots) - 1)) // 2
        for spot, width in zip(spots, widths, strict=True):
            area, pointed = Region(x, region.y, width, region.height), self.points_at(spot)
            paper = palette.accent if pointed else palette.panel
            y = area.y + area.height // 2
            if area.height > 1 and not palette.ascii_only:
                self.canvas.write(x, y - 1, "▄" * width, paper)
                self.canvas.write(x, y + 1, "▀" * width, paper)
            label = f"{' ▶'[pointed]} {spot.title}  "
            ink = palette.table if pointed else palette.text
            self.canvas.write(x, y, label, ink, on=paper, bold=True)
            self.place(spot, area, row)
            x += width + 2

    def pop_up(self) -> None:
        """Beside what is pointed at, on the side that has more room."""
        found = next((each for each in self.placed if self.points_at(each.spot)), None)
        if not (found and found.pops_up):
            return
        canvas, palette, (spot, at, *_) = self.canvas, self.palette, found
        width = min(canvas.width, 50)
        height = len(wrap(spot.text, width - 4)) + 2
        x = max(0, min(at.x - 2, canvas.width - width))
        y = at.y - height if at.y > canvas.height - at.bottom else at.bottom
        box = Region(x, y, width, height)
        canvas.fill(box, palette.panel)
        canvas.frame(box, palette.accent, HEAVY)
        x = canvas.write(x + 1, y, f" {clip(spot.title, width - 4)} ", palette.accent, bold=True)
        canvas.write(x, y, clip(spot.kind and f"{spot.kind} ", box.right - 1 - x), palette.dim)
        self.write(box.shrink((1, 2, 1, 2)), [Caption(spot.text, palette.text)])
        self.covered = box


def below(region: Region, rows: int) -> Region:
    return Region(region.x, region.y + rows, region.width, region.height - rows)


def right_of(region: Region, columns: int) -> Region:
    return Region(region.x + columns, region.y, region.width - columns, region.height)


def middle(region: Region, width: int, height: int | None = None) -> Region:
    """As much of this size as fits, in the middle of the region."""
    width = min(width, region.width)
    height = region.height if height is None else min(height, region.height)
    x, y = region.x + (region.width - width) // 2, region.y + (region.height - height) // 2
    return Region(x, y, width, height)


def rows_of(lines: Iterable[Caption], width: int) -> int:
    return sum(len(wrap(line.text, width)) for line in lines if line.text)


def button_width(spot: Hotspot) -> int:
    return len(spot.title) + 4


def flowed(chips: Sequence[Chip], width: int) -> list[list[Chip]]:
    rows: list[list[Chip]] = []
    for chip in chips:
        if not rows or sum(len(each.text) + 2 for each in rows[-1]) + len(chip.text) > width:
            rows.append([])
        rows[-1].append(chip)
    return rows
