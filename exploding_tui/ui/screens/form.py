"""The base of the screens that are columns of values to change."""

from textual.app import ComposeResult
from textual.containers import Vertical

from exploding_tui.ui.kit.form import Column, Field, Fields, Form
from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.notes import Notes
from exploding_tui.ui.kit.page import Page


class FormPage(Page):
    BINDINGS = [
        bind("up", "move(-1)"),
        bind("down", "move(1)"),
        bind("left", "change(-1)"),
        bind("right", "change(1)"),
        bind_fixed("tab", "column(1)"),
        bind_fixed("shift+tab", "column(-1)"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.form, self.notes = Form(), Notes()
        self.cursor = (0, 0)

    def columns(self) -> tuple[Column, ...]:
        raise NotImplementedError

    def change(self, field: Field, by: int) -> None:
        raise NotImplementedError

    def press(self, field: Field) -> None:
        """A second click on a field."""
        raise NotImplementedError

    @property
    def field(self) -> Field:
        return self.columns()[self.cursor[0]].fields[self.cursor[1]]

    def body(self) -> ComposeResult:
        yield Vertical(self.form, self.notes, id="body", classes="-column")

    def show_body(self) -> None:
        self.form.show(Fields(self.columns(), self.cursor))

    def action_move(self, by: int) -> None:
        """Past the end of a column, the cursor goes on into the next."""
        places = [(x, y) for x, col in enumerate(self.columns()) for y in range(len(col.fields))]
        self.cursor = places[(places.index(self.cursor) + by) % len(places)]
        self.update()

    def action_column(self, by: int) -> None:
        columns = self.columns()
        across = (self.cursor[0] + by) % len(columns)
        self.cursor = (across, min(self.cursor[1], len(columns[across].fields) - 1))
        self.update()

    def action_change(self, by: int) -> None:
        if self.field.steps:
            self.change(self.field, by)
            self.update()

    def action_touch(self, across: int, down: int, by: int = 0) -> None:
        again, self.cursor = self.cursor == (across, down), (across, down)
        if by:
            self.change(self.field, by)
        elif again:
            self.press(self.field)
        self.update()


def cycled(choices: tuple[str, ...], current: str, by: int) -> str:
    return choices[(choices.index(current) + by) % len(choices)]
