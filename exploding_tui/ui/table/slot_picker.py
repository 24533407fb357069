"""The slots of the pile, for a card that goes back into it."""

from functools import partial
from math import ceil
from random import randint
from typing import NamedTuple

from textual import events, on
from textual.geometry import Region
from textual.message import Message

from exploding_tui.art.pictures import ART
from exploding_tui.art.stocks import BACK_COLOUR
from exploding_tui.engine import Card
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.cards import SMALL, card_face
from exploding_tui.ui.kit.keys import STEPPING
from exploding_tui.ui.kit.painted import Painted

_WIDEST_SLOT = 5


class Slots(NamedTuple):
    total: int
    chosen: int
    card: Card = "explosive"
    doom_slot: int | None = None

    @property
    def face_up(self) -> dict[int, Card]:
        """By the slots that they would have once the card is back."""
        if self.doom_slot is None:
            return {self.chosen: self.card}
        return {self.doom_slot + (self.doom_slot >= self.chosen): "doom", self.chosen: self.card}


class SlotPicker(Painted[Slots], can_focus=True):
    """The pile from the side. Its slots never move, and a tap on one only points at it."""

    BINDINGS = STEPPING

    class Moved(Message):
        def __init__(self, problem: str = "") -> None:
            super().__init__()
            self.problem = problem

    class Chosen(Message):
        def __init__(self, slot: int) -> None:
            super().__init__()
            self.slot = slot

    class Touched(Message, bubble=False):
        def __init__(self, slot: int) -> None:
            super().__init__()
            self.slot = slot

    model: Slots

    def __init__(self) -> None:
        super().__init__(Slots(1, 1))
        self._typed = ""

    @property
    def slot(self) -> int:
        return self.model.chosen

    def open(self, slots: Slots) -> None:
        self._typed = ""
        self.show(slots)

    def on_key(self, event: events.Key) -> None:
        """These keys come before the screen's bindings."""
        total = self.model.total
        if slot := {"t": 1, "b": total, "r": randint(1, total)}.get(event.key):
            event.stop()
            self.post_message(self.Chosen(slot))
        elif event.key.isascii() and event.key.isdigit():
            event.stop()
            self._type(event.key)

    def action_step(self, by: int) -> None:
        self._move_to((self.slot - 1 + by) % self.model.total + 1)

    def action_select(self) -> None:
        self.post_message(self.Chosen(self.slot))

    @on(Touched)
    def _touched(self, touched: Touched) -> None:
        self._move_to(touched.slot)

    def _move_to(self, slot: int, typed: str = "", problem: str = "") -> None:
        self._typed = typed
        self.show(self.model._replace(chosen=slot))
        self.post_message(self.Moved(problem))

    def _type(self, digit: str) -> None:
        """Digits add up to a slot. One that would pass the bottom starts a new number."""
        typed, total = self._typed + digit, self.model.total
        if 1 <= int(typed) <= total:
            self._move_to(int(typed), typed)
        elif 1 <= int(digit) <= total:
            self._move_to(int(digit), digit, f"There is no slot {typed}, so this is slot {digit}.")
        else:
            self.post_message(self.Moved(f"The slots run from 1 to {total}."))

    def paint(self, canvas: Canvas, model: Slots) -> None:
        palette, top = self.palette, max(0, canvas.height - SMALL.height) // 2
        is_low = canvas.height < SMALL.height  # charms have taken the rows for the picture
        beside = 0 if is_low else SMALL.width + 2
        bottom = min(top + SMALL.height, canvas.height) - 1
        face_up_rows = range(top + 1, bottom)
        room = canvas.width - beside - 2
        evenly = model.total * min(_WIDEST_SLOT, room // model.total)
        span = max(evenly or room, len("top  bottom "))
        left = (canvas.width - beside - span) // 2 + beside
        if not is_low:
            canvas.paste(left - beside, top, card_face(model.card, SMALL))
        canvas.write(left, top, "top", palette.dim)
        canvas.write(left + span - len("bottom "), top, "bottom", palette.dim)
        step = span / model.total
        bar = "█" * (int(step) - 1) if step >= 2 else "▌"
        places = {slot: left + int(step * (slot - 1)) for slot in range(1, model.total + 1)}
        for slot, x in places.items():
            for y in face_up_rows if is_low else face_up_rows[1:-1]:
                canvas.write(x, y, bar, palette.ink(BACK_COLOUR))
            canvas.link(Region(x, 0, ceil(step), canvas.height), partial(self.Touched, slot))
        for slot, card in model.face_up.items():
            for y in face_up_rows:
                canvas.write(places[slot], y, bar, palette.ink(ART[card].colour))
        x, label = places[model.chosen] + (len(bar) - 1) // 2, f"slot {model.chosen}"
        canvas.write(x, bottom, "▲", palette.accent)
        x = x + 2 if x + 2 + len(label) < canvas.width else x - 1 - len(label)
        canvas.write(x, bottom, label, palette.text, bold=True)
