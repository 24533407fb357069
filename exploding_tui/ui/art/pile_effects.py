"""The animations of cards that move within the pile, and of the turn order."""

from math import pi, sin

from textual.geometry import Offset, Region

from exploding_tui.engine import Card
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.cards import CardSize, card_back, card_face
from exploding_tui.ui.art.effects import Effect, Frame
from exploding_tui.ui.art.palette import Palette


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
