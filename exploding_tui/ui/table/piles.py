"""The draw pile, the discard pile, and the cards known to lie ahead."""

from collections.abc import Iterator
from typing import NamedTuple

from textual.geometry import Offset
from textual.message import Message

from exploding_tui.analysis.pile import KnownPile
from exploding_tui.art.pictures import ART
from exploding_tui.art.stocks import stock
from exploding_tui.common.errors import counted
from exploding_tui.engine import Card
from exploding_tui.engine.cards.traits import LETHAL
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.cards import (
    SMALL,
    CardSize,
    card_back,
    card_face,
    empty_place,
    largest_within,
)
from exploding_tui.ui.kit.guard import Meaning
from exploding_tui.ui.kit.painted import Growing, Painted
from exploding_tui.ui.table.game_log import LogWanted

PILE_MARGIN = 4
_LEAD = "Top:"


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


class Known(NamedTuple):
    pile: KnownPile
    peek_depth: int

    @property
    def worth_showing(self) -> list[int]:
        return [at for at, card in enumerate(self.pile) if card or at < self.peek_depth]


class KnownCards(Painted[Known]):
    """The top of the pile, and any card known further down. The unknown give way first."""

    def paint(self, canvas: Canvas, model: Known) -> None:
        pile, places, room = model.pile, model.worth_showing, cards_across(canvas.width)
        if len(places) > room and any(pile):
            places = [at for at in places if pile[at]]
        for index, at in enumerate(places[:room]):
            card, x = pile[at], index * (SMALL.width + 1)
            picture = card_face(card, SMALL) if card else empty_place(SMALL, self.palette, "?")
            canvas.paste(x, 0, picture)
            place = _place(at, len(pile)).center(SMALL.width)
            canvas.write(x, SMALL.height, place, self.palette.dim)


class _Chip(NamedTuple):
    x: int
    y: int
    place: str
    name: str
    card: Card | None

    @property
    def right(self) -> int:
        return self.x + len(self.place) + 1 + len(self.name)


class KnownChips(Growing[Known]):
    """The same by name, where pictures have no room."""

    DEFAULT_CSS = "KnownChips { height: auto; }"

    def rows_for(self, model: Known, width: int) -> int:
        return 1 + max((chip.y for chip in _chips(model, width)), default=0)

    def paint(self, canvas: Canvas, model: Known) -> None:
        palette, right = self.palette, canvas.write(0, 0, _LEAD, self.palette.dim)
        for x, y, place, name, card in _chips(model, canvas.width):
            if y == canvas.height:
                canvas.write(right, y - 1, "…", palette.dim)
                return
            x = canvas.write(x, y, place, palette.dim) + 1
            if card:
                colour = "#ffffff" if card in LETHAL else ART[card].colour
                right = canvas.write(x, y, name, colour, on=stock(card), bold=True)
            else:
                right = canvas.write(x, y, name, palette.dim, on=palette.panel)


def _chips(known: Known, width: int) -> Iterator[_Chip]:
    pile, places = known.pile, known.worth_showing
    x, y, previous = len(_LEAD), 0, -1
    for at in places:
        card = pile[at]
        place = "" if at == previous + 1 else f" {_place(at, len(pile))}:"
        name = f" {card.upper() if card and card in LETHAL else (card or '?').capitalize()} "
        chip = _Chip(x, y, place, name, card)
        if chip.right > (width if at == places[-1] else width - len("…")):
            chip = chip._replace(x=0, y=y + 1)
        yield chip
        x, y, previous = chip.right, chip.y, at


def cards_across(width: int) -> int:
    return (width + 1) // (SMALL.width + 1)


def _place(at: int, size: int) -> str:
    return "top" if at == 0 else "bottom" if at == size - 1 else f"#{at + 1}"
