"""The top cards of the pile, to be put back in any order."""

from functools import partial
from itertools import permutations
from typing import NamedTuple

from textual import events, on
from textual.geometry import Region
from textual.message import Message

from exploding_tui.common.cycling import cycled
from exploding_tui.engine.cards import Cards
from exploding_tui.ui.art.canvas import Canvas, clip
from exploding_tui.ui.art.cards import MEDIUM, CardSize, card_face, largest_within
from exploding_tui.ui.kit.keys import STEPPING
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.sizes import is_touched
from exploding_tui.ui.table.hand_tiles import tile

_WIDEST_COLUMN = 20


class Ordering(NamedTuple):
    cards: Cards
    """As they lay. A card goes by its old place, counted from 1."""
    captions: tuple[str, ...]
    """One for each new place."""
    order: tuple[int, ...]
    placed: int = 0
    """How many have been picked, from the top."""

    @property
    def arranged(self) -> Cards:
        return tuple(self.cards[number - 1] for number in self.order)

    def picking(self, number: int) -> "Ordering":
        """The card takes the next place. Picking one for the second time starts again."""
        kept = () if number in self.order[: self.placed] else self.order[: self.placed]
        rest = (other for other in self.order[len(kept) :] if other != number)
        return self._replace(order=(*kept, number, *rest), placed=len(kept) + 1)


class OrderPicker(Painted[Ordering], can_focus=True):
    """The cards stay where they lay, and the caption under each says where it would go."""

    BINDINGS = STEPPING

    class Moved(Message):
        pass

    class Chosen(Message):
        def __init__(self, order: tuple[int, ...]) -> None:
            super().__init__()
            self.order = order

    class Touched(Message, bubble=False):
        def __init__(self, number: int) -> None:
            super().__init__()
            self.number = number

    model: Ordering

    def __init__(self) -> None:
        super().__init__(Ordering((), (), ()))

    def open(self, cards: Cards, captions: tuple[str, ...]) -> None:
        self.show(Ordering(cards, captions, tuple(range(1, len(cards) + 1))))

    def on_key(self, event: events.Key) -> None:
        if event.key in map(str, self.model.order):
            event.stop()
            self._rearrange(self.model.picking(int(event.key)))

    def action_step(self, by: int) -> None:
        orders = sorted(permutations(self.model.order))
        self._rearrange(self.model._replace(order=cycled(orders, self.model.order, by), placed=0))

    def action_select(self) -> None:
        self.post_message(self.Chosen(self.model.order))

    @on(Touched)
    def _touched(self, touched: Touched) -> None:
        self._rearrange(self.model.picking(touched.number))

    def _rearrange(self, ordering: Ordering) -> None:
        self.show(ordering)
        self.post_message(self.Moved())

    def paint(self, canvas: Canvas, model: Ordering) -> None:
        count = len(model.order)
        column = min(_WIDEST_COLUMN, canvas.width // max(1, count))
        size = largest_within(min(MEDIUM.width, column - 1), canvas.height - 1)
        if is_low := size.height >= canvas.height:
            size = CardSize(len(" EXPLOSIVE "), canvas.height - 1)
        for place, number in enumerate(model.order):
            left = (canvas.width - count * column) // 2 + (number - 1) * column
            x, picked = left + (column - size.width) // 2, place < model.placed
            card, key = model.cards[number - 1], "" if is_touched(self) else f" {number} "
            if is_low:
                canvas.paste(x, 0, tile(card, Region(x, 0, *size), 1, key.strip(), picked))
            else:
                canvas.paste(x, 0, card_face(card, size, picked))
                canvas.write(x + size.width // 2 - 1, size.height - 1, key, "#ffffff", bold=True)
            caption = clip(model.captions[place], column - 1).center(column)
            colour = self.palette.text if place else self.palette.accent
            canvas.write(left, size.height, caption, colour, bold=True)
            canvas.link(Region(left, 0, column, canvas.height), partial(self.Touched, number))
