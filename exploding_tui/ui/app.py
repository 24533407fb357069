"""The app: it hands each screen its context, and carries out their requests.

Screens are imported when they are first opened, so that the first one appears sooner.
"""

import time
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from textual import events, on
from textual.app import SystemCommand
from textual.binding import Binding
from textual.errors import NoWidget
from textual.filter import LineFilter
from textual.geometry import Offset
from textual.message import Message
from textual.screen import Screen

from exploding_tui.coach.thinker import Thinker
from exploding_tui.common.errors import BadInput, sentence
from exploding_tui.host import lineup
from exploding_tui.host.series import Series
from exploding_tui.storage.games import SavedGame
from exploding_tui.storage.store import Store
from exploding_tui.ui.art.palette import PALETTES
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.adaptive_app import AdaptiveApp
from exploding_tui.ui.kit.ascii import AsciiFilter
from exploding_tui.ui.kit.clicks import Clickable, ClickRun, Meaning
from exploding_tui.ui.kit.context import Context, Guest
from exploding_tui.ui.kit.guard import Guard
from exploding_tui.ui.kit.keys import DEFAULT_KEYS
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.kit.room import WIDTH_CLASSES, height_classes, is_too_small, is_touched

if TYPE_CHECKING:
    from exploding_tui.host.lobby import Lobby
    from exploding_tui.ui.shared.stay import Invitation


class ExplodingApp(AdaptiveApp[Exception | None]):
    """Exits with the error that stopped it, if one did."""

    TITLE = "Exploding"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ALLOW_SELECT = False
    BINDINGS = [Binding("ctrl+c", "quit", priority=True, show=False)]
    HORIZONTAL_BREAKPOINTS = WIDTH_CLASSES

    def __init__(
        self,
        store: Store,
        thinker: Thinker,
        opening: Message | None = None,
        custom_bots: Collection[str] = (),
        clock: Callable[[], float] = time.monotonic,
        guest: Guest | None = None,
    ) -> None:
        super().__init__()
        self.context = Context(store, thinker, Guard(clock), self.animation_level != "none", guest)
        self.animation_level = "none"  # Textual's own: text scrolls at once, and never glides
        self._store = store
        self._opening = opening or requests.Open("menu")
        self._custom_bots = custom_bots
        self._clicks = ClickRun(clock)
        self._ascii = AsciiFilter()
        self._remapped = False
        for palette in PALETTES.values():
            self.register_theme(palette.as_theme())
        self.theme = PALETTES[self.context.settings.theme].name

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._ascii] if self.context.settings.ascii else filters

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        from exploding_tui.ui.commands import palette_commands

        return palette_commands(self.context, screen, self.post_message)

    async def get_ready_for_input(self) -> None:
        if isinstance(self.screen, Page):
            await self.screen.get_ready_for_input()

    def has_use_for(self, key: str) -> bool:
        return key in self.context.settings.keys.values()

    def admit(self, event: events.Event) -> events.Event | None:
        if isinstance(event, events.MouseDown):
            self.context.guard.press(None)
            self._clicks.press(event.screen_offset, self._meaning_at)
        # Textual makes a click of the button's release. A drag, as of a scrollbar, must still end.
        if isinstance(event, events.MouseUp) and not self.mouse_captured:
            return event if self._clicks.allows(self._meaning_at(event.screen_offset)) else None
        if isinstance(event, events.Key):
            self.context.guard.press(event.key)
            leaves = {"ctrl+c", "ctrl+z", self.context.keys["quit"]}
            too_small = is_too_small(self.size, is_touched(self))
            if too_small and leaves.isdisjoint((event.key, event.character)):
                return None
        return event

    def on_load(self) -> None:
        self.VERTICAL_BREAKPOINTS = height_classes(is_touched(self))

    def on_mount(self) -> None:
        self._apply_keys()
        self.post_message(self._opening)
        self._store.on_notice = self._report_notices
        self._report_notices()

    async def on_unmount(self) -> None:
        self._store.on_notice = None
        await self.context.thinker.close()

    def warn(self, problem: object) -> None:
        self.notify(sentence(problem), severity="warning", timeout=8, markup=False)

    def copy(self, text: str) -> None:
        self.copy_to_clipboard(text)
        self.notify("Copied, if your terminal allows it.")

    def go_home(self) -> None:
        self._go_to(self._menu)

    @on(requests.Warn)
    def _warn(self, request: requests.Warn) -> None:
        self.warn(request.problem)

    @on(requests.Fail)
    def _fail(self, request: requests.Fail) -> None:
        self.exit(request.error)

    @on(requests.Press)
    def _press(self, request: requests.Press) -> None:
        self.simulate_key(request.key)

    @on(requests.ChangeSetting)
    def _change_setting(self, request: requests.ChangeSetting) -> None:
        try:
            self._store.settings.change(request.key, request.value)
        except BadInput as error:
            self.clear_notifications()
            self.warn(error)
        self.theme = PALETTES[self.context.settings.theme].name
        self._apply_keys()
        for screen in self.screen_stack:
            if isinstance(screen, Page):
                screen.update()
            screen.query("*").refresh()

    @on(requests.Open)
    def _open(self, request: requests.Open) -> None:
        from exploding_tui.ui.places import page_at

        if request.place == "menu":
            self.go_home()
        elif request.place == "settings":
            self.push_screen(page_at(request.place, self.context))
        else:
            self._go_to(page_at(request.place, self.context))

    @on(requests.GoBack)
    def _go_back(self) -> None:
        # The stack starts with Textual's empty default screen.
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.go_home()

    @on(requests.Deal)
    def _deal(self, request: requests.Deal) -> None:
        rules, name = request.rules, self.context.settings.name
        seats = lineup.take_seats(request.seats or lineup.default_seats(rules.players, name), name)
        record = lineup.new_record(rules, seats, label=request.label)
        self._play(self._store.games.begin(record), Series())

    @on(requests.Begin)
    def _begin(self, request: requests.Begin) -> None:
        self._play(self._store.games.begin(request.record), request.series)

    @on(requests.Play)
    def _play_stored(self, request: requests.Play) -> None:
        self._play(request.game, Series())

    @on(requests.Resume)
    def _resume(self, request: requests.Resume) -> None:
        try:
            self._play(self._store.games.open(request.game_id), Series())
        except BadInput as error:
            self.warn(error)
            if len(self.screen_stack) == 1:
                self.go_home()

    @on(requests.SitAt)
    def _sit_at(self, request: requests.SitAt) -> None:
        from exploding_tui.ui.shared.stay import Invitation

        self._enter_lobby(Invitation(request.link, request.hello, request.hosting))

    @on(requests.VisitClub)
    def _visit_club(self, request: requests.VisitClub) -> None:
        from exploding_tui.ui.shared.club import ClubScreen

        self._go_to(ClubScreen(self.context, request.club, request.name))

    @on(requests.HostTable)
    def _host_table(self) -> None:
        from exploding_tui.ui.shared.arrival import ask_to_host

        ask_to_host(self._store, self.post_message, self._enter_lobby)

    @on(requests.JoinTable)
    def _join_table(self) -> None:
        from exploding_tui.ui.shared.arrival import ask_to_join

        ask_to_join(self._store, self.post_message, partial(self.call_later, self._enter_lobby))

    @on(requests.Depart)
    def _leave(self, leaving: requests.Depart) -> None:
        leave = partial(self.post_message, leaving.request)
        if lowest := next((page for page in self.screen_stack if isinstance(page, Page)), None):
            lowest.leave_by(leave)
        else:
            leave()

    @on(requests.ShowResult)
    def _show_result(self, request: requests.ShowResult) -> None:
        from exploding_tui.ui.screens.result import ResultScreen

        result = ResultScreen(self.context, request.record, request.series)
        if request.series:
            self._go_to(result)
        else:
            self.push_screen(result)

    @on(requests.Watch)
    def _watch(self, request: requests.Watch) -> None:
        from exploding_tui.ui.screens.replay import ReplayScreen

        for record in reversed(request.records):
            self.push_screen(ReplayScreen(self.context, record))

    @on(requests.PlayHighCard)
    def _play_high_card(self, request: requests.PlayHighCard) -> None:
        from exploding_tui.ui.screens.high_card import HighCardScreen

        self._go_to(HighCardScreen(self.context, request.players, request.seed, request.deck))

    @on(requests.Read)
    def _read(self, request: requests.Read) -> None:
        from exploding_tui.ui.screens.reading import ReadingScreen

        page = ReadingScreen(self.context, request.title, request.text, request.from_the_end)
        self.push_screen(page)

    @on(requests.AskForText)
    def _ask_for_text(self, request: requests.AskForText) -> None:
        from exploding_tui.ui.kit.dialog import TextDialog

        self.push_screen(TextDialog(self.context, request.question, request.value, request.accept))

    @on(requests.AskToChoose)
    def _ask_to_choose(self, request: requests.AskToChoose) -> None:
        from exploding_tui.ui.kit.choice_dialog import ChoiceDialog

        self.push_screen(
            ChoiceDialog(self.context, request.question, request.about, request.offers)
        )

    @on(requests.Copy)
    def _copy(self, request: requests.Copy) -> None:
        self.copy(request.text)

    @on(requests.RingBell)
    def _ring_bell(self) -> None:
        self.bell()

    @on(requests.Quit)
    def _quit(self) -> None:
        self.exit()

    @cached_property
    def _menu(self) -> Page:
        """Installed, so that it keeps its cursor while it is away."""
        from exploding_tui.ui.places import page_at

        menu = page_at("menu", self.context)
        self.install_screen(menu, "menu")
        return menu

    def _play(self, game: SavedGame, series: Series) -> None:
        from exploding_tui.host.local import LocalTable
        from exploding_tui.host.pace import Pace
        from exploding_tui.ui.table.screen import TableScreen

        context = self.context

        def pace() -> Pace:
            return Pace.named(context.settings.pace, context.animated)

        table = LocalTable(game, context.thinker, self._custom_bots, pace)
        self._go_to(TableScreen(context, table, series))

    def _enter_lobby(self, way_in: "Invitation | Lobby") -> None:
        from exploding_tui.ui.shared.lobby import LobbyScreen
        from exploding_tui.ui.shared.stay import Stay

        opens_the_app = len(self.screen_stack) == 1 and not self.context.guest
        self._go_to(LobbyScreen(self.context, Stay(self._store, way_in), opens_the_app))

    def _go_to(self, page: Page) -> None:
        """Leave whatever is open for this page."""
        with self.batch_update():
            while len(self.screen_stack) > 1 and self.screen is not page:
                self.pop_screen()
            if self.screen is not page:
                self.push_screen(page)

    def _meaning_at(self, spot: Offset) -> Meaning:
        try:
            widget, _ = self.get_widget_at(*spot)
        except NoWidget:
            return Meaning(None)
        meaning = Meaning(None)
        if isinstance(widget, Clickable):
            meaning = widget.meaning_at(spot - widget.content_region.offset)
        question = self.screen.question() if isinstance(self.screen, Page) else None
        return meaning._replace(action=(widget, question, meaning.action))

    def _report_notices(self) -> None:
        for notice in self._store.take_notices():
            self.warn(notice)

    def _apply_keys(self) -> None:
        # A keymap slows every key, so it is set only once there is something to remap.
        self._remapped = self._remapped or bool(self.context.settings.keys)
        if self._remapped:
            self.set_keymap(DEFAULT_KEYS | self.context.settings.keys)
