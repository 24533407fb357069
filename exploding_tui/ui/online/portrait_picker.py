"""Choosing a portrait at an online table, from those that nobody else there wears."""

from collections.abc import Callable, Iterable

from textual import on
from textual.app import ComposeResult
from textual.containers import Vertical

from exploding_tui.common.portraits import PORTRAITS, Portrait
from exploding_tui.present.lobby.people import wearer_of
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import RoomState
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.gallery import Exhibit, Gallery
from exploding_tui.ui.kit.keys import bind
from exploding_tui.ui.kit.page import Page


class PortraitScreen(Page):
    BACK = "Back"
    HELP = "The others see your portrait in the lobby and at the table. A grey one is taken."
    BINDINGS = [
        bind("select", "wear"),
        bind("left", "move(-1, 0)"),
        bind("right", "move(1, 0)"),
        bind("up", "move(0, -1)"),
        bind("down", "move(0, 1)"),
    ]

    def __init__(
        self, context: Context, room: RoomState, send: Callable[[wire.Command], object]
    ) -> None:
        super().__init__(context)
        self.room, self._send = room, send
        self._gallery = Gallery()
        you = room.person(room.you)
        self._cursor = next((at for at, p in enumerate(PORTRAITS) if you and you.portrait == p), 0)

    def body(self) -> ComposeResult:
        yield Vertical(self._gallery, id="body")

    def heading(self) -> Title:
        return Title("Your portrait")

    def shortcuts(self) -> Iterable[Shortcut]:
        yield from (Shortcut("Choose", "left", "right"), Shortcut("Wear it", "select"))

    def show_body(self) -> None:
        self._gallery.show(tuple(map(self._exhibit, PORTRAITS)))

    def action_move(self, across: int, down: int) -> None:
        self._cursor = (self._cursor + across + down * self._gallery.columns) % len(PORTRAITS)
        self.update()

    def action_wear(self) -> None:
        portrait = PORTRAITS[self._cursor]
        if wearer := wearer_of(portrait, self.room):
            self.post_message(requests.Warn(f"{wearer} has that portrait"))
        elif self.context.guard.allows():
            self._send(wire.SetPortrait(portrait))
            self.post_message(requests.ChangeSetting("portrait", portrait))
            self.context.guard.arm()  # in the lobby, a second Enter would deal
            self.action_back()

    @on(Gallery.Touched)
    def _touched(self, touched: Gallery.Touched) -> None:
        self._cursor = touched.index
        self.update()
        self.action_wear()

    def _exhibit(self, portrait: Portrait) -> Exhibit:
        marked = portrait == PORTRAITS[self._cursor]
        if wearer := wearer_of(portrait, self.room):
            return Exhibit(portrait, wearer, "out", marked)
        return Exhibit(portrait, portrait, "winning" if marked else "waiting", marked)
