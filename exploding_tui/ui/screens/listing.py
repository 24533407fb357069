"""The base of the screens that are a list to pick from."""

from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.kit.row_list import RowList

_FAR = 10**9


class ListPage(Page):
    BINDINGS = [
        bind("up", "move(-1)"),
        bind("down", "move(1)"),
        bind_fixed("pageup", "move(-15, False)"),
        bind_fixed("pagedown", "move(15, False)"),
        bind_fixed("home", f"move({-_FAR}, False)"),
        bind_fixed("end", f"move({_FAR}, False)"),
        bind("select", "select"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.rows = RowList()
        self.cursor = 0

    def length(self) -> int:
        raise NotImplementedError

    def choose(self) -> None:
        raise NotImplementedError

    def action_move(self, by: int, wraps: bool = True) -> None:
        if length := self.length():
            cursor = self.cursor + by
            self.cursor = cursor % length if wraps else min(max(cursor, 0), length - 1)
            self.update()

    def action_select(self) -> None:
        if self.length():
            self.choose()

    def action_touch(self, index: int) -> None:
        """The first click selects a row, and the next opens it."""
        if index == self.cursor:
            self.choose()
        else:
            self.action_move(index - self.cursor)
