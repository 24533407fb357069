"""How many of each card the next game's pile has."""

from collections.abc import Callable, Iterable
from functools import partial

from exploding_tui.engine.cards import CARDS
from exploding_tui.present.lobby.house_rules import card_count
from exploding_tui.present.lobby.wording import summary
from exploding_tui.present.notes import Note
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import RoomState
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.online.controls import Control
from exploding_tui.ui.screens.form import FormPage


class CardCountsScreen(FormPage[Control]):
    BACK = "Back"
    DEFAULT_CSS = "CardCountsScreen FieldColumn:first-child { width: 5fr; }"

    def __init__(
        self, context: Context, room: RoomState, send: Callable[[wire.Command], None]
    ) -> None:
        rows = [Control(partial(card_count, card=card)) for card in CARDS]
        half = -(-len(rows) // 2)
        super().__init__(context, {"The pile": rows[:half], "The pile, continued": rows[half:]})
        self.room, self._send = room, send

    def heading(self) -> Title:
        return Title("Cards")

    def shortcuts(self) -> Iterable[Shortcut]:
        yield Shortcut("Choose", "up", "down")
        if self.room.mine:
            yield Shortcut("Change", "left", "right")

    def show_body(self) -> None:
        for field in self.fields:
            field.show_room(self.room)
        self.notes.show((Note(summary(self.room), "dim"),))

    def step(self, field: Control, by: int) -> None:
        if field.changeable:
            self._send(field.setting(self.room).stepped(by))

    def press(self, field: Control) -> None:
        self.step(field, 1)
