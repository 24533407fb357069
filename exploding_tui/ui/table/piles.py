"""The draw pile, the discard pile, and the cards known to lie ahead."""

from collections.abc import Iterator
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
_CHIPS_LEAD = "Top:"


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
    """The top of the pile, and any card known further down: as cards, or in a few lines."""

    def paint(self, canvas: Canvas, model: KnownPile) -> None:
        if canvas.height > SMALL.height:
            self._as_cards(canvas, model, _worth_showing(model))
        elif any(model):
            self._as_chips(canvas, model)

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

    def _as_chips(self, canvas: Canvas, model: KnownPile) -> None:
        end = canvas.write(0, 0, _CHIPS_LEAD, self.palette.dim)
        for x, y, place, name, card in _chips(model, canvas.width):
            if y >= canvas.height:
                canvas.write(end, y - 1, "…", self.palette.dim)
                return
            x = canvas.write(x, y, place, self.palette.dim) + 1
            if card:
                colour = "#ffffff" if card in LETHAL else ART[card].colour
                end = canvas.write(x, y, name, colour, on=stock(card), bold=True)
            else:
                end = canvas.write(x, y, name, self.palette.dim, on=self.palette.panel)


def rows_of_chips(pile: KnownPile, width: int) -> int:
    return 1 + max((y for _, y, *_ in _chips(pile, width)), default=0)


def _chips(pile: KnownPile, width: int) -> Iterator[tuple[int, int, str, str, Card | None]]:
    """Where each goes, its place if it does not follow the last, its name, and its card."""
    x, y, previous, known = len(_CHIPS_LEAD), 0, -1, _worth_showing(pile)
    for at in known:
        card = pile[at]
        place = "" if at == previous + 1 else f" {_place(at, len(pile))}:"
        name = f" {card.upper() if card and card in LETHAL else (card or '?').capitalize()} "
        if x + len(place + name) + 1 > (width if at == known[-1] else width - 1):
            x, y = 0, y + 1
        yield x, y, place, name, card
        x, previous = x + len(place + name) + 1, at


def _worth_showing(pile: KnownPile) -> list[int]:
    return [at for at, card in enumerate(pile) if card or at < PEEK_DEPTH]


def cards_across(width: int) -> int:
    return (width + 1) // (SMALL.width + 1)


def _place(at: int, size: int) -> str:
    return "top" if at == 0 else "bottom" if at == size - 1 else f"#{at + 1}"
