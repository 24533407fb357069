"""The parts of a form: labelled values that take the focus, in titled columns."""

from functools import partial
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.containers import VerticalScroll
from textual.geometry import Region
from textual.message import Message

from exploding_tui.ui.art.canvas import Canvas, clip
from exploding_tui.ui.art.prose import write_prose
from exploding_tui.ui.kit.keys import bind
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.sizes import is_touched
from exploding_tui.ui.kit.text import Subheading


class Labelled(NamedTuple):
    label: str
    value: str


class Field(Painted[Labelled], can_focus=True):
    """It only shows its value. The form that holds it decides what each message changes."""

    FOCUS_ON_CLICK = False  # the form must tell a first click from a second

    class Clicked(Message):
        def __init__(self, field: "Field") -> None:
            super().__init__()
            self.field = field

    def __init__(self, value_width: int) -> None:
        super().__init__()
        self._value_width = value_width

    def watch_has_focus(self, _has_focus: bool) -> None:
        """No style depends on the focus, so painting again is all that it takes."""
        self.repaint()

    def paint(self, canvas: Canvas, model: Labelled) -> None:
        palette, slot = self.palette, self._slot
        colour = palette.dim if model.value == "0" else palette.text
        if self.has_focus:
            colour = palette.accent
            canvas.fill(self.size.region, palette.panel)
            canvas.write(0, 0, "▶", colour)
        write_prose(canvas, 2, 0, clip(model.label, slot.x - 2), palette.text, palette)
        value = clip(model.value, slot.width - 2)
        x = slot.x + (slot.width + 1 - cell_len(value)) // 2
        canvas.write(x, 0, value, colour, bold=self.has_focus)
        canvas.link(self.size.region, partial(self.Clicked, self))

    @property
    def _slot(self) -> Region:
        """The value, and a place for an arrow on each side."""
        width = self._value_width + 4
        return Region(self.size.width - width, 0, width, 1)


class Stepper(Field):
    BINDINGS = [bind("left", "step(-1)"), bind("right", "step(1)")]

    class Stepped(Message):
        def __init__(self, field: "Stepper", by: int) -> None:
            super().__init__()
            self.field, self.by = field, by

    def paint(self, canvas: Canvas, model: Labelled) -> None:
        super().paint(canvas, model)
        colour, slot = self.palette.accent if self.has_focus else self.palette.dim, self._slot
        canvas.write(slot.x, 0, "‹", colour, bold=True)
        canvas.write(slot.right - 1, 0, "›", colour, bold=True)
        reach = 3 if is_touched(self) else 2
        canvas.link(Region(slot.x, 0, reach, canvas.height), partial(self.Stepped, self, -1))
        right = Region(slot.right - reach, 0, reach, canvas.height)
        canvas.link(right, partial(self.Stepped, self, 1))

    def action_step(self, by: int) -> None:
        self.post_message(self.Stepped(self, by))


class NumberStepper(Stepper):
    """Digits typed one after another make up its number."""

    class Typed(Message):
        def __init__(self, field: "NumberStepper", number: int) -> None:
            super().__init__()
            self.field, self.number = field, number

    _digits = ""

    def on_key(self, event: events.Key) -> None:
        if event.key.isascii() and event.key.isdigit():
            self._digits = self._digits[-3:] + event.key
            self.post_message(self.Typed(self, int(self._digits)))
        else:
            self._digits = ""

    def on_blur(self) -> None:
        self._digits = ""

    def on_mouse_down(self) -> None:
        self._digits = ""


class FieldColumn(VerticalScroll, can_focus=False, inherit_bindings=False):
    def __init__(self, title: str, *fields: Field) -> None:
        super().__init__(Subheading(title), *fields)
