"""Big pictures: the title, a menu item's cards, and the outcome of a game."""

from functools import partial
from typing import NamedTuple

from rich.cells import cell_len
from textual.message import Message

from exploding_tui.art.banner import FIRE, SPRING, banner, banner_within
from exploding_tui.engine.cards import Card, Cards
from exploding_tui.high_card.cards import PokerCard
from exploding_tui.narration.faces import Mood
from exploding_tui.ui.art import portraits
from exploding_tui.ui.art.canvas import Canvas, clip, wrap, wrap_within
from exploding_tui.ui.art.cards import MEDIUM, SMALL, card_face, largest_within
from exploding_tui.ui.art.poker import POKER_SIZES, poker_card
from exploding_tui.ui.art.prose import write_prose
from exploding_tui.ui.kit.painted import Growing, Painted
from exploding_tui.ui.kit.sizes import is_narrow

_ROOM_FOR_THREE_NAMES = 39


class Masthead(NamedTuple):
    motto: str
    ascii_only: bool


class Logo(Painted[Masthead]):
    SCOPED_CSS = False  # it depends on the screen's classes
    DEFAULT_CSS = """
    Logo { height: 6; }
    .-tall Logo { height: 11; }
    """

    def paint(self, canvas: Canvas, model: Masthead) -> None:
        large = canvas.height >= 10 and canvas.width >= 126
        letters = banner_within(canvas.width - 2, "EXPLODING", FIRE, model.ascii_only)
        if large:
            letters = banner("EXPLODING", FIRE, large, model.ascii_only)
        motto = wrap(model.motto, canvas.width - 2)
        height = (len(letters) + 1) // 2
        top = (canvas.height - height - len(motto) + 1) // 2
        canvas.pixels((canvas.width - len(letters[0])) // 2, top, letters)
        for y, line in enumerate(motto, top + height + (1 if large else 0)):
            canvas.centre(y, line, self.palette.dim)


class Pitch(NamedTuple):
    title: str
    text: str
    cards: Cards | tuple[PokerCard, ...]


class Showcase(Growing[Pitch]):
    class Clicked(Message):
        def __init__(self, showcase: "Showcase") -> None:
            super().__init__()
            self.showcase = showcase

    def rows_for(self, model: Pitch, width: int) -> int:
        """Under a list, it has its cards only if the screen is tall."""
        words = 2 + max(3, len(wrap(model.text, min(64, width - 4))))
        return words + (SMALL.height + 1 if self.app.size.height >= 38 else 0)

    def paint(self, canvas: Canvas, model: Pitch) -> None:
        palette, width = self.palette, min(64, canvas.width - 4)
        canvas.frame(self.size.region, palette.line)
        canvas.write(2, 0, f" {clip(model.title, width - 2)} ", palette.accent, bold=True)
        lines = wrap(model.text, width)
        room = canvas.height - 3 - max(len(lines), 3)
        y = 1
        if room > 0:
            cards = model.cards if canvas.width >= _ROOM_FOR_THREE_NAMES else model.cards[:2]
            widest = canvas.width - 4 - 8 * (len(cards) - 1)
            pictures = [_card(card, widest, room) for card in cards]
            y += max(0, room - pictures[0].height) // 2
            lift = 1 if room > pictures[0].height + 2 else 0
            self._fan(canvas, y, pictures, lift)
            y += pictures[0].height + lift
            y += y + len(lines) < canvas.height - 1  # a gap, if the words still fit the frame
        for row, line in enumerate(lines, y):
            write_prose(
                canvas, (canvas.width - cell_len(line)) // 2, row, line, palette.text, palette
            )
        canvas.link(self.size.region, partial(self.Clicked, self))

    def _fan(self, canvas: Canvas, y: int, pictures: list[Canvas], lift: int) -> None:
        width, gaps = pictures[0].width, max(1, len(pictures) - 1)
        step = min(width + 1, (canvas.width - 4 - width) // gaps)
        left = (canvas.width - width - step * (len(pictures) - 1)) // 2
        # The middle card goes last, so that it lies on top.
        for index in sorted(range(len(pictures)), key=lambda index: index % 2):
            canvas.paste(left + index * step, y if index % 2 else y + lift, pictures[index])


def _card(card: Card | PokerCard, width: int, height: int) -> Canvas:
    if isinstance(card, PokerCard):
        fits = (size for size in POKER_SIZES if size.width <= width and size.height <= height)
        return poker_card(card, next(fits, POKER_SIZES[-1]))
    return card_face(card, largest_within(width, height))


class Outcome(NamedTuple):
    word: str
    won: bool
    headline: str
    ascii_only: bool = False
    face: str | None = None
    """It takes the card's place."""
    mood: Mood = "winning"


class OutcomePoster(Painted[Outcome]):
    SCOPED_CSS = False  # it depends on the screen's classes
    DEFAULT_CSS = """
    OutcomePoster { height: 7; }
    .-tall OutcomePoster { height: 12; }
    """

    def paint(self, canvas: Canvas, model: Outcome) -> None:
        if is_narrow(self):
            self._without_a_card(canvas, model)
            return
        large = canvas.height >= 11 and canvas.width >= 120
        letters = banner(model.word, SPRING if model.won else FIRE, large, model.ascii_only)
        picture = self._picture_for(model, canvas.width - 3 - len(letters[0]), canvas.height)
        left = (canvas.width - picture.width - 3 - len(letters[0])) // 2
        top = (canvas.height - picture.height + 1) // 2
        canvas.paste(left, top, picture)
        left += picture.width + 3
        rows = (len(letters) + 1) // 2
        top += (picture.height - rows - 2) // 2
        canvas.pixels(left, top, letters)
        text = clip(model.headline, canvas.width - left - 1)
        canvas.write(left, top + rows + 1, text, self.palette.text, bold=True)

    def _picture_for(self, model: Outcome, width: int, height: int) -> Canvas:
        if not model.face:
            card: Card = "defuse" if model.won else "explosive"
            return card_face(card, largest_within(MEDIUM.width, height - 1))
        is_roomy = portraits.LARGE.width <= width and portraits.LARGE.height <= height
        size = portraits.LARGE if is_roomy else portraits.MEDIUM
        tile = Canvas(*size, self.palette.table)
        portraits.paint_face(tile, 0, 0, model.face, model.mood, size, self.palette)
        return tile

    def _without_a_card(self, canvas: Canvas, model: Outcome) -> None:
        colours = SPRING if model.won else FIRE
        letters = banner_within(canvas.width - 2, model.word, colours, model.ascii_only)
        rows, lines = (len(letters) + 1) // 2, wrap_within(model.headline, canvas.width - 2, 2)
        top = (canvas.height - rows - len(lines) + 1) // 2
        canvas.pixels((canvas.width - len(letters[0])) // 2, top, letters)
        for y, line in enumerate(lines, top + rows):
            canvas.centre(y, line, self.palette.text, bold=True)
