"""The animations, each a pure function from progress (0 to 1) to a picture and its place."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import atan2, hypot, pi, sin
from random import Random
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from exploding_tui.art.banner import SPRING, banner
from exploding_tui.art.palette import Palette
from exploding_tui.art.pictures import ART
from exploding_tui.art.sprites import Pixels
from exploding_tui.art.stocks import stock
from exploding_tui.engine import Card
from exploding_tui.ui.art.canvas import HEAVY, Canvas, clip
from exploding_tui.ui.art.cards import MEDIUM, CardSize, card_back, card_face, card_picture, turned

Frame = tuple[Offset, Canvas]

_FLAMES = ("#ffffff", "#fff3a0", "#ffd23f", "#ff9a2e", "#f2542d", "#b3202c", "#5c1624", "#2a1420")
_GLOOM = ("#ffffff", "#f0dcff", "#d7a8ff", "#b56cf5", "#8a3ad6", "#5b1f99", "#35145c", "#1a0f2b")
DOOM_PAPER = _GLOOM[5]


class Effect(NamedTuple):
    seconds: float
    frame: Callable[[float], Frame]


def slide(
    card: Card | None, size: CardSize, start: Offset, end: Offset, palette: Palette
) -> Effect:
    """A card leaves the pile, turning over on the way if the viewer may see it."""

    def frame(progress: float) -> Frame:
        place = start.blend(end, 1 - (1 - progress) ** 2)
        if card is None:
            return place, card_back(size)
        turn = min(1.0, progress * 1.6)
        side = card_face(card, size) if turn > 0.5 else card_back(size)
        picture = turned(side, abs(1 - 2 * turn), palette.table)
        return place + Offset((size.width - picture.width) // 2, 0), picture

    return Effect(0.3 if card else 0.2, frame)


def fly(card: Card | None, size: CardSize, start: Offset, end: Offset) -> Effect:
    """A card crosses the table without turning over."""
    picture = card_face(card, size, selected=True) if card else card_back(size)
    return Effect(0.35, lambda progress: (start.blend(end, sin(pi / 2 * progress)), picture))


def spread_out(
    cards: Sequence[Card], size: CardSize, place: Offset, room: int, palette: Palette
) -> Effect:
    """The top cards fan out face up, the topmost on the left, and stay to be read."""
    widest = min(size.width, (room - size.width) // max(1, len(cards) - 1))

    def frame(progress: float) -> Frame:
        step = round(widest * min(1.0, 3 * progress))
        faces = (card_face(card, size, covered=widest < size.width) for card in cards)
        return place, _stacked(size, palette, *((at * step, face) for at, face in enumerate(faces)))

    return Effect(0.7, frame)


def riffle(size: CardSize, place: Offset, palette: Palette) -> Effect:
    """The pile parts into two interleaved halves, twice, and closes again."""
    reach = 2

    def frame(progress: float) -> Frame:
        canvas = Canvas(size.width + 2 * reach + 2, size.height, palette.table)
        for y, row in enumerate(card_back(size).rows):
            parting = abs(sin(2 * pi * progress)) * (0.6 + 0.4 * sin(y + 12 * progress))
            x = reach + round(reach * 1.2 * parting) * (1 if y % 2 else -1)
            canvas.rows[y][x : x + size.width] = row
        return place - Offset(reach, 0), canvas

    return Effect(0.45, frame)


def snip(screen: Size) -> Effect:
    """The spark runs down the fuse until the cutters close on it."""
    size, cutters, fuse_start = Size(min(56, screen.width), 10), 20, 15

    def frame(progress: float) -> Frame:
        cut = progress > 0.6
        canvas = Canvas(*size, stock("defuse" if cut else "explosive"))
        canvas.frame(size.region, "#ffffff", HEAVY)
        canvas.pixels(4, 1, card_picture("explosive", MEDIUM))
        spark = round(size.width - 4 - (size.width - 26) * min(progress, 0.6) / 0.6)
        canvas.write(
            fuse_start, 2, "━" * ((cutters + 3 if cut else spark + 6) - fuse_start), "#b5763f"
        )
        if cut:
            canvas.pixels(cutters, 1, card_picture("defuse", MEDIUM))
            word = "S N I P !" if size.width >= 50 else "SNIP!"
            canvas.write(min(38, size.width - 9), 4, word, ART["defuse"].colour, bold=True)
        else:
            canvas.write(spark + 5, 2, "★", _FLAMES[int(progress * 40) % 3], bold=True)
        canvas.frame(size.region, "#ffffff", HEAVY)
        return Offset((screen.width - size.width) // 2, (screen.height - size.height) // 2), canvas

    return Effect(0.7, frame)


def stamp(caption: str, screen: Size, word: str = "NOPE", colour: str = "#b3202c") -> Effect:
    """The word comes down on the table, flashes, and shudders to rest."""
    size = Size(min(44, screen.width - 6), 9)

    def frame(progress: float) -> Frame:
        paper, ink = ("#ffffff", colour) if progress < 0.15 else (colour, "#ffffff")
        canvas = Canvas(*size, paper)
        canvas.frame(size.region, ink, HEAVY)
        letters = banner(word, (ink, ink))
        canvas.pixels((size.width - len(letters[0])) // 2, 2, letters)
        canvas.centre(7, clip(caption, size.width - 4), ink, bold=True)
        shudder = round(3 * sin(30 * progress) * max(0.0, 1 - 2 * progress))
        x, y = (screen.width - size.width) // 2, (screen.height - size.height) // 2
        return Offset(x + shudder, y - 2), canvas

    return Effect(0.45, frame)


def doom_revealed(screen: Size) -> Effect:
    return stamp("Safe once. It goes back face up.", screen, "DOOM", DOOM_PAPER)._replace(
        seconds=0.9
    )


def explosion(screen: Size, palette: Palette, by: Card = "explosive") -> Effect:
    word, colours = ("DOOM", _GLOOM) if by == "doom" else ("BOOM", _FLAMES)

    def frame(progress: float) -> Frame:
        front = 0.25 + 1.9 * progress
        canvas = Canvas(*screen, palette.table)

        def flame(distance: float) -> str | None:
            heat = int(distance / front * 5 + 4 * progress**2)
            return colours[min(heat, len(colours) - 1)] if distance < front else None

        flames = [flame(ring / 32) for ring in range(64)]
        canvas.pixels(0, 0, [[flames[ring] for ring in row] for row in _blast_rings(screen)])
        if progress > 0.15:
            _centre(canvas, banner(word, ("#2a1420", "#0e0c14"), large=screen.width >= 60))
        return Offset(), canvas

    return Effect(0.7, frame)


def celebration(screen: Size, palette: Palette) -> Effect:
    rng = Random(0)
    colours = [palette.ink(face.colour) for face in ART.values()]
    confetti = [
        (rng.uniform(-1, 1), rng.uniform(-1.3, 0.7), rng.choice("★●◆■"), rng.choice(colours))
        for _ in range(screen.area // 14)
    ]

    def frame(progress: float) -> Frame:
        canvas = Canvas(*screen, palette.table)
        burst = 1 - (1 - progress) ** 3
        for across, down, shape, colour in confetti:
            x = screen.width / 2 * (1 + across * burst)
            y = screen.height / 2 * (1 + down * burst + 0.5 * progress**2)
            canvas.write(int(x), int(y), shape, colour)
        _centre(canvas, banner("WIN", SPRING, large=True), clear=palette.table)
        return Offset(), canvas

    return Effect(0.75, frame)


def _centre(canvas: Canvas, pixels: Pixels, clear: str | None = None) -> None:
    width, height = len(pixels[0]), len(pixels) // 2
    x, y = (canvas.width - width) // 2, (canvas.height - height) // 2
    if clear:
        canvas.fill(Region(x, y, width, height), clear)
    canvas.pixels(x, y, pixels)


@lru_cache(maxsize=1)
def _blast_rings(screen: Size) -> list[list[int]]:
    """Each pixel's distance from the middle, in 32nds of the way to a corner, made ragged."""

    def ring(x: float, y: float) -> int:
        angle = atan2(y, x)
        ragged = 1 + 0.14 * sin(9 * angle) + 0.08 * sin(23 * angle + 1)
        return int(32 * hypot(x, y) * ragged / hypot(screen.width / 2, screen.height))

    xs = [x - screen.width / 2 for x in range(screen.width)]
    return [[ring(x, y - screen.height) for x in xs] for y in range(2 * screen.height)]


def pull_from_below(size: CardSize, place: Offset, palette: Palette) -> Effect:
    """The bottom card comes out sideways, until it lies next to the pile."""

    def frame(progress: float) -> Frame:
        moving = (round(size.width * progress), card_back(size))
        return place, _stacked(size, palette, moving, (0, card_back(size)))

    return Effect(0.25, frame)


def lift_to_the_top(card: Card | None, size: CardSize, place: Offset, palette: Palette) -> Effect:
    """A card comes out from below the top one, and goes back over it."""
    picture = card_face(card, size) if card else card_back(size)

    def frame(progress: float) -> Frame:
        layers = [(round(size.width * sin(pi * progress)), picture), (0, card_back(size))]
        return place, _stacked(size, palette, *(layers if progress < 0.5 else reversed(layers)))

    return Effect(0.4, frame)


def backwards(effect: Effect) -> Effect:
    return Effect(effect.seconds, lambda progress: effect.frame(1 - progress))


def rearrange(size: CardSize, place: Offset, palette: Palette) -> Effect:
    """Three cards fan out face down, and close with the other end on top. It tells no order."""

    def frame(progress: float) -> Frame:
        spread = size.width * 0.6 * sin(pi * progress)
        layers = [(round(spread * depth), card_back(size)) for depth in (2, 1, 0)]
        return place, _stacked(size, palette, *(layers if progress < 0.5 else reversed(layers)))

    return Effect(0.5, frame)


def sweep(arrow: str, rightwards: bool, row: Region, palette: Palette) -> Effect:
    """A band of arrows runs along the row, the way that play now goes."""
    band = Canvas(row.width // 3, 1, palette.accent)
    band.write(0, 0, f" {arrow}" * (band.width // 2), palette.table, bold=True)

    def frame(progress: float) -> Frame:
        share = progress if rightwards else 1 - progress
        return row.offset + Offset(round((row.width - band.width) * share), 0), band

    return Effect(0.5, frame)


def _stacked(size: CardSize, palette: Palette, *layers: tuple[int, Canvas]) -> Canvas:
    """Cards at these distances to the right, the lowest first."""
    canvas = Canvas(size.width + max(x for x, _ in layers), size.height, palette.table)
    for x, picture in layers:
        canvas.paste(x, 0, picture)
    return canvas
