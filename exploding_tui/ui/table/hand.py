"""The hand: equal cards stack, and the stacks overlap as far as they must."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from textual import events, on
from textual.geometry import Region
from textual.message import Message

from exploding_tui.engine import Card
from exploding_tui.engine.cards import Cards
from exploding_tui.present.scene import stacks
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.cards import MEDIUM, SMALL, card_face, empty_place, largest_within
from exploding_tui.ui.kit.keys import STEPPING, as_written
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.sizes import is_narrow, is_touched
from exploding_tui.ui.table.hand_tiles import (
    height_for_a_finger,
    packed_places,
    tile,
    tile_height,
    tile_places,
)

_CHARMED = "#ffd23f"


class Held(NamedTuple):
    cards: Cards
    selected: Card | None = None
    keys: Mapping[Card, str] = {}
    charmed: Cards = ()
    """Those that a charm changes."""


class Hand(Painted[Held]):
    class Touched(Message, bubble=False):
        def __init__(self, card: Card) -> None:
            super().__init__()
            self.card = card

    def paint(self, canvas: Canvas, model: Held) -> None:
        if is_touched(self):
            model = model._replace(keys={})
        size = largest_within(MEDIUM.width, canvas.height - 1)
        kinds = stacks(model.cards)
        is_low = canvas.height < SMALL.height
        if is_low and not kinds:
            canvas.centre(canvas.height // 2, "no hand", self.palette.dim)
            return
        if not kinds:
            place = empty_place(size, self.palette, "no hand")
            canvas.paste((canvas.width - size.width) // 2, 1, place)
            return
        steps = _steps(kinds, size.width, canvas.width - 2)
        if steps is None or is_low:
            self._as_tiles(canvas, model, kinds)
            return
        x = (canvas.width - sum(steps)) // 2
        for card, step in zip(kinds, steps, strict=True):
            selected = card == model.selected
            y = 0 if selected else 1
            canvas.paste(x, y, card_face(card, size, selected, covered=step < size.width))
            visible = min(step + 1, size.width)
            if (count := model.cards.count(card)) > 1:
                canvas.write(x + 1, y, f"×{count}", "#ffffff", bold=True)
            if card in model.charmed:
                canvas.write(x + visible - 2, y, "★", _CHARMED, bold=True)
            if key := model.keys.get(card):
                left = x + (visible - len(key) - 2) // 2
                canvas.write(left, y + size.height - 1, f" {key} ", "#ffffff", bold=True)
            canvas.link(Region(x, y, *size), partial(self.Touched, card))
            x += step

    def _as_tiles(self, canvas: Canvas, model: Held, kinds: list[Card]) -> None:
        """The selected card is pictured beside them, if that leaves them tall enough to tap."""
        room, touched = self.size.region, is_touched(self)
        tall_enough = height_for_a_finger(is_narrow(self)) if touched else 2
        picture, beside = room.split_vertical(SMALL.width + 2)
        has_a_picture = self.can_focus and room.height >= SMALL.height
        if has_a_picture and tile_height(len(kinds), beside) >= tall_enough:
            room, place = beside, Region(1, picture.bottom - SMALL.height, *SMALL)
            if model.selected:
                canvas.paste(place.x, place.y, card_face(model.selected, SMALL, selected=True))
                canvas.link(place, partial(self.Touched, model.selected))
            else:  # the tiles must not move when one is tapped
                canvas.paste(place.x, place.y, empty_place(SMALL, self.palette, ""))
        places = list(tile_places(len(kinds), room))
        if touched and places[0].height < tall_enough:
            places = packed_places(kinds, room, tall_enough) or places
        for card, place in zip(kinds, places, strict=True):
            count, key = model.cards.count(card), model.keys.get(card, "")
            canvas.paste(place.x, place.y, tile(card, place, count, key, card == model.selected))
            if card in model.charmed:
                canvas.write(place.right - 1, place.y, "★", _CHARMED, bold=True)
            canvas.link(place, partial(self.Touched, card))


class PlayersHand(Hand, can_focus=True):
    """A hand with a cursor."""

    BINDINGS = STEPPING
    FOCUS_ON_CLICK = False  # the page says where the focus is, and it may be in the chat

    class Moved(Message):
        pass

    class NothingSelected(Message):
        pass

    class Chosen(Message):
        def __init__(self, card: Card) -> None:
            super().__init__()
            self.card = card

    model: Held

    def __init__(self) -> None:
        super().__init__(Held(()))
        self._keys_select = False

    @property
    def selected(self) -> Card | None:
        return self.model.selected

    def hold(self, held: Held, keys_select: bool) -> None:
        """With `keys_select`, a card's key moves the cursor, where it would play the card."""
        self._keys_select = keys_select
        if held.selected not in held.cards:
            held = held._replace(selected=None)
        self.show(held)

    def on_key(self, event: events.Key) -> None:
        cards = {key: card for card, key in self.model.keys.items()}
        if self._keys_select and (card := cards.get(as_written(event.key))):
            event.stop()
            self._move_to(card)

    def action_step(self, by: int) -> None:
        kinds = stacks(self.model.cards)
        if self.selected:
            self._move_to(kinds[(kinds.index(self.selected) + by) % len(kinds)])
        elif kinds:
            self._move_to(kinds[0 if by > 0 else -1])

    def action_select(self) -> None:
        self.post_message(self.Chosen(self.selected) if self.selected else self.NothingSelected())

    @on(Hand.Touched)
    def _touched(self, touched: Hand.Touched) -> None:
        """The first click selects a card, and the next plays it."""
        if touched.card == self.selected:
            self.action_select()
        else:
            self._move_to(touched.card)

    def _move_to(self, card: Card) -> None:
        self.show(self.model._replace(selected=card))
        self.post_message(self.Moved())


def _steps(kinds: list[Card], card_width: int, room: int) -> list[int] | None:
    """How much of each stack shows: all if there is room, or its name. None if even that fails."""
    for widest in range(card_width + 1, 0, -1):
        steps = [max(widest, len(card) + 1) for card in kinds[:-1]] + [card_width]
        if sum(steps) <= room:
            return steps
    return None
