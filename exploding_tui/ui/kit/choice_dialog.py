"""A question, and a short list of things to do about it."""

from collections.abc import Sequence

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import ModalScreen

from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import KeyBar, Shortcut, Shortcuts
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind
from exploding_tui.ui.kit.notes import Headline, HeadlineBar, Note, Notes
from exploding_tui.ui.kit.pick_list import MAIN, Cell, PickList
from exploding_tui.ui.kit.sizes import is_narrow, is_touched
from exploding_tui.ui.kit.too_small import TooSmall

_SHORTCUTS = (Shortcut("Choose", "up", "down"), Shortcut("OK", "select"), Shortcut("Back", "back"))


class ChoiceDialog(ModalScreen[None]):
    DEFAULT_CSS = """
    ChoiceDialog {
        align: center middle;
        background: $background 70%;
        & > Vertical {
            width: 70; max-width: 100%; max-height: 100%;
            padding: 0 1; border: round $primary; background: $background;
        }
        HeadlineBar { height: 1; }
        Notes { margin-bottom: 1; }
    }
    """
    BINDINGS = [bind("back", "close")]

    def __init__(
        self, context: Context, question: str, about: str, offers: Sequence[requests.Offer]
    ) -> None:
        super().__init__()
        self._guard, self._keys = context.guard, context.keys
        self._question, self._about, self._offers = question, about, offers

    def compose(self) -> ComposeResult:
        rows = PickList(spaced=False)
        rows.show(len(self._offers), self._cells)
        box = Vertical(
            HeadlineBar(Headline("", self._question)),
            Notes((Note(self._about),)),
            rows,
            KeyBar(Shortcuts(_SHORTCUTS, self._keys)),
        )
        yield from (box, TooSmall())

    def on_mount(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        rows = len(self._offers) * (2 if is_touched(self) else 1)
        self.query_one(Vertical).styles.height = rows + (10 if is_narrow(self) else 8)

    def on_key(self, event: events.Key) -> None:
        for offer in self._offers:
            if offer.key == event.key:
                event.stop()
                self._take(offer)

    def action_close(self) -> None:
        if self.is_active:
            self._guard.arm(0)  # a held key must not act on the screen below
            self.dismiss()

    @on(PickList.OptionSelected)
    def _selected(self, selected: PickList.OptionSelected) -> None:
        self._take(self._offers[selected.option_index])

    @on(KeyBar.Pressed)
    def _press(self, pressed: KeyBar.Pressed) -> None:
        bound = (key for key, b in self.active_bindings.items() if b.binding.id == pressed.key)
        self.post_message(requests.Press(next(bound, pressed.key)))

    def _cells(self, index: int) -> tuple[Cell, ...]:
        offer = self._offers[index]
        return Cell(offer.key, 1, "bold $accent"), Cell(offer.label, style=MAIN)

    def _take(self, offer: requests.Offer) -> None:
        if self.is_active:
            self.action_close()
            if offer.act:
                self.app.call_later(offer.act)
