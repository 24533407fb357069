"""What takes the hand's place: a list of options, the slots of the pile, or the curtain."""

from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from exploding_tui.ui.art.canvas import HEAVY, ROUND, Canvas, clip
from exploding_tui.ui.art.cards import BACK_COLOUR, SMALL, card_face
from exploding_tui.ui.art.prose import write_prose
from exploding_tui.ui.kit.keys import shown
from exploding_tui.ui.kit.painted import Painted


class Option(NamedTuple):
    key: str
    label: str


class Options(NamedTuple):
    options: tuple[Option, ...]
    cursor: int | None


class OptionPicker(Painted[Options]):
    def paint(self, canvas: Canvas, model: Options) -> None:
        count = len(model.options)
        width = max(cell_len(f"{shown(key)} {label}") for key, label in model.options) + 5
        boxed = -(-count // max(1, canvas.width // width)) * 3 <= canvas.height
        height = 3 if boxed else 1
        columns = min(count, max(canvas.width // width, -(-count // max(1, canvas.height)), 1))
        rows = -(-count // columns)
        columns = -(-count // rows)
        width = min(width, canvas.width // columns)
        left, top = (canvas.width - columns * width) // 2, (canvas.height - rows * height) // 2
        for index, option in enumerate(model.options):
            row, column = divmod(index, columns)
            place = Region(left + column * width, top + row * height, width - 1, height)
            self._button(canvas, place, option, index == model.cursor)

    def _button(self, canvas: Canvas, place: Region, option: Option, selected: bool) -> None:
        palette, y = self.palette, place.y + place.height // 2
        if place.height > 1:
            canvas.frame(place, *((palette.accent, HEAVY) if selected else (palette.line, ROUND)))
        elif selected:
            canvas.write(place.x, y, "▶", palette.accent)
        x = canvas.write(place.x + 2, y, shown(option.key), palette.accent, bold=True) + 1
        write_prose(canvas, x, y, clip(option.label, place.right - x - 1), palette.text, palette)
        canvas.link(place, f"option({option.key!r})")


class Slots(NamedTuple):
    total: int
    chosen: int


class SlotPicker(Painted[Slots]):
    """The pile from the side, with the explosive where it would go."""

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
            for y in range(top + 1, top + SMALL.height - 1):
                canvas.write(x, y, "▌" if step < 2 else "█", palette.ink(BACK_COLOUR))
            canvas.link(Region(x, top, max(1, round(step)), SMALL.height), f"slot({slot})")
        x = left + round(step * (model.chosen - 1))
        canvas.paste(x, top, card_face("explosive", SMALL))
        canvas.link(Region(x, top, *SMALL), "select")
        label = f"slot {model.chosen}".center(SMALL.width)
        canvas.write(x, top + SMALL.height, label, palette.text, bold=True)
        canvas.write(left - 5, top + 2, "top", palette.dim)
        canvas.write(canvas.width - left + 2, top + 2, "bottom", palette.dim)


class Curtain(Painted[str]):
    _FOLDS = ("#5c1624", "#7d1c2c", "#a02436", "#b92f40", "#a02436", "#7d1c2c")

    def paint(self, canvas: Canvas, model: str) -> None:
        folds = [self._FOLDS[x % len(self._FOLDS)] for x in range(canvas.width - 4)]
        for x, fold in enumerate(folds, 2):
            canvas.fill(Region(x, 0, 1, canvas.height), fold)
            canvas.write(x, canvas.height - 1, "▄", "#e0a92e")
        text = f"   {model}   "
        middle = (canvas.height - 1) // 2
        for y in range(middle - 1, middle + 2):
            line = text if y == middle else " " * cell_len(text)
            canvas.centre(y, line, "#ffffff", on="#2a1420", bold=True)
        canvas.link(self.size.region, "select")
