"""A guest's app. It opens where they were, and tells their page what it needs."""

import asyncio
from collections.abc import Iterable
from itertools import groupby
from typing import Any, cast

from msgspec.structs import replace
from textual import on
from textual.app import App, SystemCommand
from textual.driver import Driver
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Input

from exploding_tui.art.palette import PALETTES
from exploding_tui.coach.executor import Executor, SubprocessExecutor
from exploding_tui.common.errors import printable
from exploding_tui.common.text import without_invisibles
from exploding_tui.net.client.club_client import ClubClient
from exploding_tui.net.client.dialling import Unreachable
from exploding_tui.net.client.joining import (
    collect_endings,
    expect_at,
    hello_for,
    last_name_at,
    returning_hello,
)
from exploding_tui.net.client.vetting import BadMessage
from exploding_tui.net.guests.config import GuestConfig
from exploding_tui.net.guests.packets import Inbox
from exploding_tui.play.series import Series
from exploding_tui.protocol.wire import TurnedAway
from exploding_tui.storage.folders import Folders
from exploding_tui.storage.games import SavedGame
from exploding_tui.storage.store import Store
from exploding_tui.ui.app import ExplodingApp
from exploding_tui.ui.guest.driver import (
    AwayChanged,
    BoxFilled,
    ButtonPressed,
    GuestDriver,
    RepaintWanted,
    tell_the_server,
)
from exploding_tui.ui.guest.place import (
    GuestPlace,
    UnplayedDeal,
    game_left_open,
    keep_place,
    last_place,
)
from exploding_tui.ui.guest.report import describe
from exploding_tui.ui.guest.welcome import WelcomeScreen
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import KeyBar
from exploding_tui.ui.kit.context import Guest
from exploding_tui.ui.kit.keys import check_keys
from exploding_tui.ui.online.lobby import LobbyScreen
from exploding_tui.ui.table.screen import TableScreen

_SECONDS_BETWEEN_COLLECTIONS = 10
_AT_A_PRIVATE_TABLE = ("Theme", "Settings", "Help", "Quit")


class _Arrive(Message):
    pass


class GuestApp(ExplodingApp):
    def __init__(self, store: Store, executor: Executor, config: GuestConfig, inbox: Inbox) -> None:
        self._config, self._inbox = config, inbox
        store.time_zone = config.zone
        self._club = ClubClient(config.server, config.guest_pass)
        guest = Guest(self._club, config.club)
        super().__init__(store, executor, _Arrive(), guest=guest)
        self.driver_class = cast(type[Driver], self._make_driver)  # Textual only calls it
        self._place = last_place(store)
        self._last_deal: UnplayedDeal | None = None
        self._is_away = False
        self._table_reported = config.code
        self._reported: dict[str, object] = {}
        self._sent_off: Exception | None = None
        self.set_class(config.touch, "-touch")

    def _make_driver(self, app: App[Any], **options: Any) -> Driver:
        self._guests_driver = GuestDriver(app, self._inbox, **options)
        return self._guests_driver

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        commands = super().get_system_commands(screen)
        return (c for c in commands if self._config.club or c.title in _AT_A_PRIVATE_TABLE)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """In a browser, Ctrl+C means copy."""
        return action != "quit" or self._config.via != "browser"

    def warn(self, problem: object) -> None:
        if isinstance(problem, TurnedAway | Unreachable | BadMessage):
            self._sent_off = problem
        super().warn(problem)

    def copy(self, text: str) -> None:
        """Only the page knows whether that works."""
        if self._config.via == "browser":
            tell_the_server({"type": "copy", "text": text})
        else:
            super().copy(text)

    def sit_at(self, request: requests.SitAt) -> None:
        """A browser has a page of its own for that."""
        if self._config.via == "browser":
            expect_at(self.context.store, request.link, request.hello)
            tell_the_server({"type": "visit", "path": f"t/{request.link.code}"})
        else:
            super().sit_at(request)

    def go_home(self) -> None:
        if self._config.club:
            super().go_home()
        else:
            self.exit(self._sent_off)

    def post_display_hook(self) -> None:
        self._note_the_place()
        self._tell_the_table_if_away()
        if self._config.via == "browser":
            palette = PALETTES[self.context.settings.theme]
            state = {**describe(self.screen), "palette": palette._asdict()}
            if changes := {k: v for k, v in state.items() if self._reported.get(k) != v}:
                self._reported = state
                tell_the_server({"type": "screen", **changes})

    @on(AwayChanged)
    def _go_or_come_back(self, changed: AwayChanged) -> None:
        self._is_away = changed.away
        self._tell_the_table_if_away()

    @on(RepaintWanted)
    def _repaint(self) -> None:
        self._guests_driver.set_up_the_terminal_again()
        self._reported = {}
        self.refresh(layout=True)

    @on(ButtonPressed)
    def _press_button(self, pressed: ButtonPressed) -> None:
        self.context.guard.press(None)
        self.screen.post_message(KeyBar.Pressed(pressed.key))

    @on(BoxFilled)
    def _fill_the_box(self, filled: BoxFilled) -> None:
        if isinstance(box := self.focused, Input):
            box.value = printable(without_invisibles(filled.text))[: box.max_length]
            box.cursor_position = len(box.value)

    @on(requests.Read)
    def _leave_out_the_keys(self, request: requests.Read) -> None:
        """A touch screen has none."""
        if self._config.touch and request.title == "Help":
            kept = (p for p in request.text if p.card or p.face or not (p.lead or p.text == "Keys"))
            request.text = tuple(paragraph for paragraph, _ in groupby(kept))

    @on(_Arrive)
    def _arrive(self) -> None:
        if self._config.club:
            self.run_worker(self._collect_endings())
        remembered = self._place.table if self._config.via == "ssh" else None
        if code := self._config.code or remembered:
            self._sit_down(code)
        elif game := game_left_open(self.context.store, self._place):
            self.post_message(requests.Play(game))
        else:
            self.post_message(requests.Open("menu"))

    async def _collect_endings(self) -> None:
        """Of games that the guest has left. One at whose table they sit sends its own."""
        while True:
            if self._table_reported is None:
                await collect_endings(self.context.store, self._club.link_to(""))
            await asyncio.sleep(_SECONDS_BETWEEN_COLLECTIONS)

    def _play(self, game: SavedGame, series: Series) -> None:
        self._last_deal = UnplayedDeal(game.token, None if game.has_moves else game.record)
        super()._play(game, series)

    def _tell_the_table_if_away(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, LobbyScreen):
                screen.online.set_away(self._is_away)

    def _sit_down(self, code: str) -> None:
        store, link = self.context.store, self._club.link_to(code)

        def sit(name: str) -> None:
            hello = replace(hello_for(store, link, name), or_watch=True)
            self.post_message(requests.SitAt(link, hello))

        def take_name(name: str) -> None:
            self.post_message(requests.ChangeSetting("name", name))
            sit(name)

        usual = self.context.settings.name
        if as_before := returning_hello(store, link):
            self.post_message(requests.SitAt(link, as_before))
        elif name := last_name_at(store, link) or (None if usual == "You" else usual):
            sit(name)
        else:
            self.push_screen(WelcomeScreen(self.context, take_name))

    def _note_the_place(self) -> None:
        match self.screen_stack[1:2]:
            case [LobbyScreen() as lobby] if lobby.online.room:
                place = GuestPlace(table=lobby.online.room.code)
            case [LobbyScreen() | WelcomeScreen()] | []:
                place = GuestPlace(table=self._config.code) if self._config.code else self._place
            case [TableScreen()]:
                place = GuestPlace(game=self._last_deal)
            case _:
                place = GuestPlace()
        if place.table != self._table_reported:
            self._table_reported = place.table
            tell_the_server({"type": "table", "code": place.table})
        if place != self._place:
            self._place = place
            keep_place(self.context.store, place)


def run_screen_guest(config: GuestConfig, folders: Folders, inbox: Inbox) -> None:
    with Store(folders, check_keys) as store:
        app = GuestApp(store, SubprocessExecutor(), config, inbox)
        error = app.run(size=config.size)
    if error or app.return_code:
        message = str(error or "the game has failed, but every move is saved")
        tell_the_server({"type": "farewell", "message": message})
