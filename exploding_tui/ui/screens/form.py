"""The base of the screens that are columns of values to change."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from exploding_tui.common.cycling import cycled
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.fields import Field, FieldColumn, Stepper
from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.notes import Notes
from exploding_tui.ui.kit.page import Page

Kind = TypeVar("Kind", bound=Field)


class FormPage(Page, Generic[Kind]):
    DEFAULT_CSS = """
    FormPage {
        FieldColumn { width: 5fr; margin-right: 1; }
        FieldColumn:first-child { width: 8fr; }
        FieldColumn:last-child { margin-right: 0; }
        Subheading { padding-left: 1; }
        #columns Subheading { dock: top; }
        Field { height: 1; }
        &.-tall Field { margin-top: 1; }
        &.-narrow #columns { layout: vertical; overflow-y: auto; }
        &.-narrow #columns FieldColumn { width: 1fr; height: auto; margin: 1 1 0 0; }
        &.-narrow #columns Subheading { dock: none; }
    }
    """
    BINDINGS = [
        bind("up", "move(-1)"),
        bind("down", "move(1)"),
        bind_fixed("tab", "column(1)"),
        bind_fixed("shift+tab", "column(-1)"),
    ]

    def __init__(self, context: Context, columns: Mapping[str, Sequence[Kind]]) -> None:
        super().__init__(context)
        self.notes = Notes()
        self._columns = columns
        self.fields = [field for column in columns.values() for field in column]
        self.field = self.fields[0]
        """The one that has the focus. It outlasts a terminal too small to show any."""

    def step(self, field: Kind, by: int) -> None:
        raise NotImplementedError

    def press(self, field: Kind) -> None:
        """A second click on a field."""
        raise NotImplementedError

    def body(self) -> ComposeResult:
        columns = (FieldColumn(title, *fields) for title, fields in self._columns.items())
        yield Vertical(Horizontal(*columns, id="columns"), self.notes, id="body", classes="-column")

    def action_move(self, by: int) -> None:
        """Past the end of a column, the focus goes on into the next."""
        self._move_to(cycled([field for field in self.fields if field.display], self.field, by))
        self.update()

    def action_column(self, by: int) -> None:
        columns = [[f for f in column if f.display] for column in self._columns.values()]
        here = next(column for column in columns if self.field in column)
        there = cycled(columns, here, by)
        self._move_to(there[min(here.index(self.field), len(there) - 1)])
        self.update()

    @on(Stepper.Stepped)
    def _stepped(self, message: Stepper.Stepped) -> None:
        self._move_to(message.field)
        self.step(self.field, message.by)
        self.update()

    @on(Field.Clicked)
    def _clicked(self, message: Field.Clicked) -> None:
        if message.field is self.field:
            self.press(self.field)
        else:
            self._move_to(message.field)
        self.update()

    def _move_to(self, target: Field) -> None:
        self.field = next(field for field in self.fields if field is target)
        self.set_focus(self.field)
