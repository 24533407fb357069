"""The slots of the pile, for a card that goes back into it."""

from functools import partial
from random import randint
from typing import NamedTuple

from textual import events, on
from textual.geometry import Region
from textual.message import Message

from exploding_tui.engine import Card
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.cards import BACK_COLOUR, SMALL, card_face
from exploding_tui.ui.art.pictures import ART
from exploding_tui.ui.kit.keys import STEPPING
from exploding_tui.ui.kit.painted import Painted


class Slots(NamedTuple):
    total: int
    chosen: int
    card: Card = "explosive"
    doom_slot: int | None = None


class SlotPicker(Painted[Slots], can_focus=True):
    """The pile from the side, with the card where it would go."""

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
        palette, top = self.palette, (canvas.height - SMALL.height - 1) // 2
        room = canvas.width - SMALL.width - 16
        step = min(3.0, room / max(1, model.total - 1))
        left = (canvas.width - SMALL.width - round(step * (model.total - 1))) // 2
        for slot in range(1, model.total + 1):
            x = left + round(step * (slot - 1))
            if slot == model.chosen:
                continue
            x += SMALL.width - 1 if slot > model.chosen else 0
            is_doom = model.doom_slot == (slot - 1 if slot > model.chosen else slot)
            colour, inset = (ART["doom"].colour, 0) if is_doom else (BACK_COLOUR, 1)
            for y in range(top + inset, top + SMALL.height - inset):
                canvas.write(x, y, "▌" if step < 2 else "█", palette.ink(colour))
            edge = Region(x, top, max(1, round(step)), SMALL.height)
            canvas.link(edge, partial(self.Touched, slot))
        x = left + round(step * (model.chosen - 1))
        canvas.paste(x, top, card_face(model.card, SMALL))
        canvas.link(Region(x, top, *SMALL), partial(self.Chosen, model.chosen))
        label = f"slot {model.chosen}".center(SMALL.width)
        canvas.write(x, top + SMALL.height, label, palette.text, bold=True)
        canvas.write(left - 5, top + 2, "top", palette.dim)
        right = min(canvas.width - left + 2, canvas.width - len("bottom "))
        canvas.write(right, top + 2, "bottom", palette.dim)
