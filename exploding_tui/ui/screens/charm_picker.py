"""Giving charms to the seats of a custom game, or to the chairs of an online table."""

from collections.abc import Callable, Iterable, Sequence

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal

from exploding_tui.common.errors import BadInput, counted
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.modes import Choices
from exploding_tui.narration.charms import titles
from exploding_tui.present.notes import Note
from exploding_tui.ui.art.canvas import Canvas, wrap_within
from exploding_tui.ui.art.cards import MEDIUM, SMALL, largest_within
from exploding_tui.ui.art.charms import charm_face
from exploding_tui.ui.art.prose import write_prose
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind
from exploding_tui.ui.kit.notes import Notes
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.pick_list import MAIN, MUTED, Cell, GroupedList, PickList

_FAMILIES = list(dict.fromkeys(charm.family for charm in CHARMS.values() if charm.family))
_NAMES = [
    name
    for family in (*_FAMILIES, None)
    for name, charm in CHARMS.items()
    if charm.family == family
]
_ROWS_FOR_WORDS = 5


class CharmPreview(Painted[str]):
    """The sentence is under the picture, or beside it where there are few rows."""

    def paint(self, canvas: Canvas, model: str) -> None:
        palette, text = self.palette, CHARMS[model].text
        if canvas.height < MEDIUM.height + _ROWS_FOR_WORDS:
            canvas.paste(0, 0, charm_face(model, SMALL))
            x = SMALL.width + 2
            for y, line in enumerate(wrap_within(text, canvas.width - x, canvas.height)):
                write_prose(canvas, x, y, line, palette.text, palette)
            return
        size = largest_within(canvas.width, canvas.height - _ROWS_FOR_WORDS - 1)
        top = (canvas.height - size.height - _ROWS_FOR_WORDS) // 2
        canvas.paste((canvas.width - size.width) // 2, top, charm_face(model, size))
        lines = wrap_within(text, min(56, canvas.width - 2), _ROWS_FOR_WORDS - 1)
        for y, line in enumerate(lines, top + size.height + 1):
            write_prose(canvas, (canvas.width - len(line)) // 2, y, line, palette.text, palette)


class CharmPickerScreen(Page):
    BACK = "Done"
    HELP = (
        "A charm bends the rules for the seat that holds it, and everyone can see it. Choose one "
        "to give it or to take it away. Those that one step sets off fire in the order that you "
        "give them. Some of the bosses' charms are burdens, which make a good handicap."
    )
    DEFAULT_CSS = f"""
    CharmPickerScreen {{
        Notes {{ height: 3; padding-top: 1; }}
        &.-narrow CharmPreview {{ height: {SMALL.height}; margin-top: 1; }}
        &.-narrow GroupedList {{ height: 1fr; }}
    }}
    """
    BINDINGS = [bind("left", "seat(-1)"), bind("right", "seat(1)")]

    def __init__(
        self,
        context: Context,
        choices: Choices,
        holders: Sequence[str],
        seat: int,
        accept: Callable[[Choices], None],
    ) -> None:
        """`holders` names each seat. `accept` gets each change, and refuses it with BadInput."""
        super().__init__(context)
        self.choices, self._holders, self._seat, self._accept = choices, holders, seat, accept
        self._rows, self._preview, self._notes = GroupedList(spaced=False), CharmPreview(), Notes()
        self._listed: tuple[str, ...] | None = None

    @property
    def _held(self) -> tuple[str, ...]:
        return own.charms if (own := self.choices.seat.get(self._seat)) else ()

    @property
    def _charm(self) -> str:
        return _NAMES[self._rows.cursor]

    def body(self) -> ComposeResult:
        yield from (Horizontal(self._rows, self._preview, id="choice"), self._notes)

    def heading(self) -> Title:
        whom = f"seat {self._seat}, {self._holders[self._seat - 1]}"
        return Title(f"Charms · {whom}", counted(len(self._held), "charm"))

    def shortcuts(self) -> Iterable[Shortcut]:
        yield Shortcut("Choose", "up", "down")
        yield Shortcut("Take" if self._charm in self._held else "Give", "select")
        if len(self._holders) > 1:
            yield Shortcut("Seat", "left", "right")

    def show_body(self) -> None:
        if self._held != self._listed:
            self._listed = self._held
            groups = [CHARMS[name].family or "bosses" for name in _NAMES]
            scrolled = self._rows.scroll_y
            self._rows.show_groups(groups, self._cells, self._rows.cursor)
            self._rows.scroll_y = scrolled
        self._preview.show(self._charm)
        held = titles(self._held) if self._held else "no charms"
        self._notes.show((Note(f"Seat {self._seat} holds {held}."),))

    def action_seat(self, by: int) -> None:
        self._seat = (self._seat - 1 + by) % len(self._holders) + 1
        self.update()

    @on(PickList.OptionHighlighted)
    def _highlighted(self) -> None:
        self.update()

    @on(PickList.OptionSelected)
    def _give_or_take(self, selected: PickList.OptionSelected) -> None:
        name, held = _NAMES[selected.option_index], self._held
        charms = tuple(each for each in held if each != name) if name in held else (*held, name)
        choices = self.choices.with_charms(self._seat, charms)
        try:
            self._accept(choices)
        except BadInput as error:
            self.post_message(requests.Warn(error))
        else:
            self.choices = choices
        self.update()

    def _cells(self, index: int) -> tuple[Cell, ...]:
        name = _NAMES[index]
        is_held = name in self._held
        return Cell("✓" * is_held, 1, "$success"), Cell(
            CHARMS[name].title, style=MAIN if is_held else MUTED
        )
