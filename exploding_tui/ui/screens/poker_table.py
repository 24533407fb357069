"""High Card's two pictures: the whole deck, and the players with their cards."""

from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Offset, Region
from textual.message import Message

from exploding_tui.high_card.cards import NEW_DECK, RANKS, SUITS, Deck, PokerCard
from exploding_tui.ui.art.canvas import Canvas, clip
from exploding_tui.ui.art.cards import CardSize, turned
from exploding_tui.ui.art.poker import CHIP, POKER_SIZES, poker_card
from exploding_tui.ui.kit.painted import Painted


class Spread(NamedTuple):
    """The new deck on its way to the shuffled order."""

    deck: Deck
    progress: float
    face_up: bool


class PokerSeat(NamedTuple):
    name: str
    wins: int
    card: PokerCard | None
    """None while it is face down."""
    dealt: float = 1
    """How far it has come from the deck."""
    width: float = 1
    """Less than 1 part-way through a flip."""
    leads: bool = False


class PokerTable(Painted[Spread | tuple[PokerSeat, ...]]):
    class Clicked(Message):
        pass

    def paint(self, canvas: Canvas, model: Spread | tuple[PokerSeat, ...]) -> None:
        if isinstance(model, Spread):
            self._deck(canvas, model)
        else:
            self._players(canvas, model)
        canvas.link(self.size.region, self.Clicked)

    def _deck(self, canvas: Canvas, spread: Spread) -> None:
        upright = canvas.width < len(RANKS) * CHIP.width  # a column for each suit
        columns, rows = (len(SUITS), len(RANKS)) if upright else (len(RANKS), len(SUITS))
        room = CardSize(canvas.width // columns, canvas.height // rows)
        size = next((s for s in POKER_SIZES if s[0] <= room[0] and s[1] <= room[1]), CHIP)
        step = Offset(min(room.width, size.width + 1), min(room.height, size.height + 1))
        left = (canvas.width - step.x * (columns - 1) - size.width) // 2
        top = (canvas.height - step.y * (rows - 1) - size.height) // 2

        def spot(index: int) -> Offset:
            suit, rank = divmod(index, len(RANKS))
            column, row = (suit, rank) if upright else (rank, suit)
            return Offset(left + column * step.x, top + row * step.y)

        eased = spread.progress**2 * (3 - 2 * spread.progress)
        for index, card in enumerate(spread.deck):
            place = spot(NEW_DECK.index(card)).blend(spot(index), eased)
            canvas.paste(*place, poker_card(card if spread.face_up else None, size))

    def _players(self, canvas: Canvas, places: tuple[PokerSeat, ...]) -> None:
        size, columns, rows = _grid(len(places), canvas)
        width = min(canvas.width // columns, 30)
        height = min(canvas.height // rows, 2 if size == CHIP else size.height + 2)
        left, top = (canvas.width - width * columns) // 2, (canvas.height - height * rows) // 2
        deck = Offset((canvas.width - size.width) // 2, -size.height)
        for index, place in enumerate(places):
            row, column = divmod(index, columns)
            cell = Region(left + column * width, top + row * height, width, height)
            if size == CHIP:
                home = cell.offset + Offset(1, 0)
                self._caption(
                    canvas, place, home.x + CHIP.width + 1, cell.y, width - CHIP.width - 2
                )
            else:
                home = cell.offset + Offset((width - size.width) // 2, 0)
                used = min(width - 1, cell_len(place.name + _marks(place)))
                self._caption(
                    canvas, place, cell.x + (width - used) // 2, cell.y + size.height, used
                )
            if place.dealt:
                card = turned(poker_card(place.card, size), place.width, self.palette.table)
                x, y = deck.blend(home, place.dealt)
                canvas.paste(x + (size.width - card.width) // 2, y, card)

    def _caption(self, canvas: Canvas, place: PokerSeat, x: int, y: int, room: int) -> None:
        marks = _marks(place)
        colour = self.palette.accent if place.leads else self.palette.text
        x = canvas.write(x, y, clip(place.name, room - len(marks)), colour, bold=place.leads)
        canvas.write(x, y, marks, colour if place.leads else self.palette.dim)


def _marks(place: PokerSeat) -> str:
    wins = f" ({place.wins})" if place.wins else ""
    return f"{wins} ★" if place.leads else wins


def _grid(players: int, canvas: Canvas) -> tuple[CardSize, int, int]:
    """The largest cards that fit with a name under each, or else chips with names beside them."""
    for size in POKER_SIZES[:-1]:
        rows = -(-players // max(1, canvas.width // max(size.width + 1, 12)))
        if rows * (size.height + 1) <= canvas.height:
            return size, -(-players // rows), rows
    columns = -(-players // max(1, canvas.height))
    return CHIP, columns, -(-players // columns)
