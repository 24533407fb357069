"""The draw pile, the discard pile, and the cards known to lie ahead."""

from typing import NamedTuple

from textual.geometry import Offset
from textual.message import Message

from exploding_tui.analysis.pile import KnownPile
from exploding_tui.common.errors import counted
from exploding_tui.engine import Card
from exploding_tui.engine.cards.catalogue import PEEK_DEPTH
from exploding_tui.engine.cards.traits import LETHAL
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.cards import (
    SMALL,
    CardSize,
    card_back,
    card_face,
    empty_place,
    largest_within,
    stock,
)
from exploding_tui.ui.art.pictures import ART
from exploding_tui.ui.kit.clicks import Meaning
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.table.game_log import LogWanted

PILE_MARGIN = 4


class Pile(NamedTuple):
    size: int
    top: Card | None


class PileWidget(Painted[Pile]):
    @property
    def card_size(self) -> CardSize:
        return largest_within(self.size.width - PILE_MARGIN, self.size.height - 1)

    @property
    def card_offset(self) -> Offset:
        return Offset(2, max(0, self.size.height - 1 - self.card_size.height) // 2)

    def _label(self, canvas: Canvas, text: str) -> None:
        (x, y), size = self.card_offset, self.card_size
        canvas.write(x + (size.width - len(text)) // 2, y + size.height, text, self.palette.dim)


class DrawPile(PileWidget):
    """Its top card lies face up while the viewer knows it."""

    class Touched(Message):
        pass

    def meaning_at(self, offset: Offset) -> Meaning:
        return Meaning(self.Touched, once=True)

    def paint(self, canvas: Canvas, model: Pile) -> None:
        (x, y), size = self.card_offset, self.card_size
        for depth in reversed(range(1, min(3, model.size))):
            canvas.paste(x + depth, y, card_back(size))
        if model.top:
            canvas.paste(x, y, card_face(model.top, size))
        elif model.size:
            canvas.paste(x, y, card_back(size, str(model.size)))
        else:
            canvas.paste(x, y, empty_place(size, self.palette))
        self._label(canvas, f"next of {model.size}" if model.top else "draw pile")
        canvas.link(self.size.region, self.Touched)


class DiscardPile(PileWidget):
    def paint(self, canvas: Canvas, model: Pile) -> None:
        size = self.card_size
        top = card_face(model.top, size) if model.top else empty_place(size, self.palette)
        canvas.paste(*self.card_offset, top)
        self._label(canvas, counted(model.size, "discard") if model.size else "discards")
        canvas.link(self.size.region, LogWanted)


class KnownCards(Painted[KnownPile]):
    """The top of the pile, and any card known further down: as cards, or in a line or two."""

    def paint(self, canvas: Canvas, model: KnownPile) -> None:
        known = [at for at, card in enumerate(model) if card or at < PEEK_DEPTH]
        if canvas.height > SMALL.height:
            self._as_cards(canvas, model, known)
        elif any(model):
            self._as_chips(canvas, model, known)

    def _as_cards(self, canvas: Canvas, model: KnownPile, known: list[int]) -> None:
        step = SMALL.width + 1
        room = cards_across(canvas.width)
        if len(known) > room and any(model):
            known = [at for at in known if model[at]]
        for index, at in enumerate(known[:room]):
            card = model[at]
            picture = card_face(card, SMALL) if card else empty_place(SMALL, self.palette, "?")
            canvas.paste(index * step, 0, picture)
            place = _place(at, len(model)).center(SMALL.width)
            canvas.write(index * step, SMALL.height, place, self.palette.dim)

    def _as_chips(self, canvas: Canvas, model: KnownPile, known: list[int]) -> None:
        x, y, previous = canvas.write(0, 0, "Top:", self.palette.dim), 0, -1
        for at in known:
            card = model[at]
            place = "" if at == previous + 1 else f" {_place(at, len(model))}:"
            name = f" {card.upper() if card and card in LETHAL else (card or '?').capitalize()} "
            if x + len(place + name) + 1 > (canvas.width if at == known[-1] else canvas.width - 1):
                if y + 1 >= canvas.height:
                    canvas.write(x, y, "…", self.palette.dim)
                    return
                x, y = 0, y + 1
            x = canvas.write(x, y, place, self.palette.dim) + 1
            if card:
                colour = "#ffffff" if card in LETHAL else ART[card].colour
                x = canvas.write(x, y, name, colour, on=stock(card), bold=True)
            else:
                x = canvas.write(x, y, name, self.palette.dim, on=self.palette.panel)
            previous = at


def cards_across(width: int) -> int:
    return (width + 1) // (SMALL.width + 1)


def _place(at: int, size: int) -> str:
    return "top" if at == 0 else "bottom" if at == size - 1 else f"#{at + 1}"
