"""The base of the screens that are a list to pick from, beside a picture of the choice."""

from collections.abc import Callable

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal

from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.kit.pick_list import PickList
from exploding_tui.ui.kit.posters import Showcase


def ask_to_delete(what: str, about: str, delete: Callable[[], None]) -> requests.AskToChoose:
    """Enter keeps it, and the key that asked does nothing, so that no slip deletes."""
    offers = (requests.Offer("Keep it", key="n"), requests.Offer("Delete it", delete, "y"))
    return requests.AskToChoose(f"Delete {what}?", about, offers)


class ListPage(Page):
    def __init__(self, context: Context, rows: PickList) -> None:
        super().__init__(context)
        self.rows, self.showcase = rows, Showcase()

    def choose(self, index: int) -> None:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Horizontal(self.rows, self.showcase, id="choice")

    @on(PickList.OptionHighlighted)
    def _highlighted(self) -> None:
        self.update()

    @on(PickList.OptionSelected)
    def _selected(self, message: PickList.OptionSelected) -> None:
        self.choose(message.option_index)

    @on(Showcase.Clicked)
    def _showcase_clicked(self) -> None:
        self.choose(self.rows.cursor)
