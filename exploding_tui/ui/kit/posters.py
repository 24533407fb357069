"""Big pictures: the title, a menu item's cards, and the outcome of a game."""

from typing import NamedTuple

from rich.cells import cell_len
from textual.message import Message

from exploding_tui.engine.cards import Card, Cards
from exploding_tui.high_card.cards import PokerCard
from exploding_tui.ui.art.banner import FIRE, SPRING, banner
from exploding_tui.ui.art.canvas import Canvas, clip, wrap
from exploding_tui.ui.art.cards import MEDIUM, card_face, largest_within
from exploding_tui.ui.art.poker import POKER_SIZES, poker_card
from exploding_tui.ui.art.prose import write_prose
from exploding_tui.ui.kit.painted import Painted


class Masthead(NamedTuple):
    motto: str
    ascii_only: bool


class Logo(Painted[Masthead]):
    def paint(self, canvas: Canvas, model: Masthead) -> None:
        large = canvas.height >= 10 and canvas.width >= 126
        letters = banner("EXPLODING", FIRE, large, model.ascii_only)
        height = (len(letters) + 1) // 2
        top = (canvas.height - height) // 2
        canvas.pixels((canvas.width - len(letters[0])) // 2, top, letters)
        canvas.centre(top + height + (1 if large else 0), model.motto, self.palette.dim)


class Pitch(NamedTuple):
    title: str
    text: str
    cards: Cards | tuple[PokerCard, ...]


class Showcase(Painted[Pitch]):
    class Clicked(Message):
        pass

    def paint(self, canvas: Canvas, model: Pitch) -> None:
        palette, width = self.palette, min(64, canvas.width - 4)
        canvas.frame(self.size.region, palette.line)
        canvas.write(2, 0, f" {clip(model.title, width - 2)} ", palette.accent, bold=True)
        lines = wrap(model.text, width)
        room = canvas.height - 3 - max(len(lines), 3)
        widest = canvas.width - 4 - 8 * (len(model.cards) - 1)
        pictures = [_card(card, widest, room) for card in model.cards]
        y = 1 + max(0, room - pictures[0].height) // 2
        lift = 1 if room > pictures[0].height + 2 else 0
        self._fan(canvas, y, pictures, lift)
        y += pictures[0].height + 1 + lift
        for row, line in enumerate(lines, y):
            write_prose(
                canvas, (canvas.width - cell_len(line)) // 2, row, line, palette.text, palette
            )
        canvas.link(self.size.region, self.Clicked)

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


class OutcomePoster(Painted[Outcome]):
    def paint(self, canvas: Canvas, model: Outcome) -> None:
        large = canvas.height >= 11 and canvas.width >= 120
        letters = banner(model.word, SPRING if model.won else FIRE, large, model.ascii_only)
        size = largest_within(MEDIUM.width, canvas.height - 1)
        left = (canvas.width - size.width - 3 - len(letters[0])) // 2
        top = (canvas.height - size.height + 1) // 2
        canvas.paste(left, top, card_face("defuse" if model.won else "explosive", size))
        left += size.width + 3
        rows = (len(letters) + 1) // 2
        top += (size.height - rows - 2) // 2
        canvas.pixels(left, top, letters)
        text = clip(model.headline, canvas.width - left - 1)
        canvas.write(left, top + rows + 1, text, self.palette.text, bold=True)
