"""A row of options, each with its key."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.geometry import Region
from textual.message import Message

from exploding_tui.present.prompts import Option
from exploding_tui.storage.keys import keys_in_force, picking_keys
from exploding_tui.ui.art.canvas import HEAVY, ROUND, Canvas
from exploding_tui.ui.art.prose import fitted, write_prose
from exploding_tui.ui.kit.keys import STEPPING, as_written, shown
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.sizes import is_narrow, is_touched


class KeyedOption(NamedTuple):
    key: str
    label: str


def with_keys(options: Iterable[Option], remapped: Mapping[str, str]) -> tuple[KeyedOption, ...]:
    cards = picking_keys(remapped)
    replies = {"yes": "y", "no": "n", "nobody": keys_in_force(remapped)["pass"]}

    def key_of(option: Option) -> str:
        if option.seat:
            return str(option.seat % 10)
        return cards.get(option.card, "") if option.card else replies[option.reply or "nobody"]

    return tuple(KeyedOption(key_of(option), option.label) for option in options)


class Options(NamedTuple):
    options: tuple[KeyedOption, ...]
    cursor: int | None


class OptionPicker(Painted[Options], can_focus=True):
    BINDINGS = STEPPING

    class Chosen(Message):
        def __init__(self, index: int) -> None:
            super().__init__()
            self.index = index

    def on_key(self, event: events.Key) -> None:
        """An option's own key comes before the screen's bindings."""
        keys = [option.key for option in self.model.options] if self.model else []
        if (key := as_written(event.key)) in keys:
            event.stop()
            self.post_message(self.Chosen(keys.index(key)))

    def action_step(self, by: int) -> None:
        if (model := self.model) and model.cursor is not None:
            self.show(model._replace(cursor=(model.cursor + by) % len(model.options)))

    def action_select(self) -> None:
        if self.model and self.model.cursor is not None:
            self.post_message(self.Chosen(self.model.cursor))

    def paint(self, canvas: Canvas, model: Options) -> None:
        count = len(model.options)
        width = max(cell_len(f"{shown(key)} {label}") for key, label in model.options) + 5
        height = min(3, _rows_each(count, width, canvas))
        if height < 3 and is_narrow(self):
            width -= 2
            height = min(2, _rows_each(count, width, canvas))
        elif height < 3 and not is_touched(self):
            height = 1
        columns = min(count, max(canvas.width // width, -(-count // max(1, canvas.height)), 1))
        rows = -(-count // columns)
        columns = -(-count // rows)
        width = min(width, canvas.width // columns)
        left, top = (canvas.width - columns * width) // 2, (canvas.height - rows * height) // 2
        for index, option in enumerate(model.options):
            row, column = divmod(index, columns)
            place = Region(left + column * width, top + row * height, width - 1, height)
            self._button(canvas, place, option, index == model.cursor)
            canvas.link(place, partial(self.Chosen, index))

    def _button(self, canvas: Canvas, place: Region, option: KeyedOption, selected: bool) -> None:
        palette, y = self.palette, place.y + (place.height - 1) // 2
        if place.height > 2:
            canvas.frame(place, *((palette.accent, HEAVY) if selected else (palette.line, ROUND)))
        elif selected:
            canvas.write(place.x, y, "▶", palette.accent)
        margin = 0 if place.height < 3 and is_narrow(self) else 1
        x = place.x + 1 + margin
        if not is_touched(self):
            x = canvas.write(x, y, shown(option.key), palette.accent, bold=True) + 1
        label = fitted(option.label, place.right - x - margin)
        write_prose(canvas, x, y, label, palette.text, palette)


def _rows_each(count: int, width: int, canvas: Canvas) -> int:
    rows = -(-count // max(1, canvas.width // width))
    return max(1, canvas.height // rows)
