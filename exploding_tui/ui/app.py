"""The app: it opens the screen that each request leads to.

Screens are imported when they are first opened, so that the first one appears sooner.
"""

import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from typing import TYPE_CHECKING

from textual import on
from textual.app import SystemCommand
from textual.message import Message
from textual.screen import Screen

from exploding_tui.coach.executor import Executor
from exploding_tui.common.errors import BadInput
from exploding_tui.match import lineup
from exploding_tui.play import kinds
from exploding_tui.play.series import Series
from exploding_tui.storage.games import SavedGame
from exploding_tui.storage.store import Store
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.context import Guest
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.shell import Shell

if TYPE_CHECKING:
    from exploding_tui.match.online.lobby import Lobby
    from exploding_tui.ui.online.state import Invitation


class ExplodingApp(Shell):
    def __init__(
        self,
        store: Store,
        executor: Executor,
        opening: Message | None = None,
        custom_bots: Collection[str] = (),
        clock: Callable[[], float] = time.monotonic,
        guest: Guest | None = None,
    ) -> None:
        super().__init__(store, executor, clock, guest)
        self._opening = opening or requests.Open("menu")
        self._custom_bots = custom_bots

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        from exploding_tui.ui.commands import palette_commands

        return palette_commands(self.context, screen, self.post_message)

    def on_mount(self) -> None:
        self.post_message(self._opening)

    def go_home(self) -> None:
        self._go_to(self._menu)

    @on(requests.Open)
    def _open(self, request: requests.Open) -> None:
        from exploding_tui.ui.places import page_at

        if request.place == "menu":
            self.go_home()
            return
        with self._warning_of_bad_input():
            show = self.push_screen if request.place in ("settings", "collection") else self._go_to
            show(page_at(request.place, self.context))

    @on(requests.StartRun)
    def _start_run(self, request: requests.StartRun) -> None:
        from exploding_tui.ui.campaign.pages import new_run_page

        with self._warning_of_bad_input():
            self._go_to(new_run_page(self.context, request))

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
        wanted = request.seats or lineup.default_seats(rules.players, name)
        seats = lineup.take_seats(wanted, name, played=len(self._store.games.ids()))
        record = lineup.new_record(rules, seats, label=request.label)
        self._play(self._store.games.begin(record), Series())

    @on(requests.Begin)
    def _begin(self, request: requests.Begin) -> None:
        self._play(kinds.begin(self._store, request.record), request.series)

    @on(requests.Play)
    def _play_stored(self, request: requests.Play) -> None:
        self._play(request.game, Series())

    @on(requests.Resume)
    def _resume(self, request: requests.Resume) -> None:
        with self._warning_of_bad_input():
            self._play(self._store.games.open(request.game_id), Series())

    @on(requests.ShowSavedGames)
    def _show_saved_games(self, request: requests.ShowSavedGames) -> None:
        from exploding_tui.ui.screens.saved_games import SavedGamesScreen

        self._go_to(SavedGamesScreen(self.context, request.point_at))

    @on(requests.SetUp)
    def _set_up(self, request: requests.SetUp) -> None:
        from exploding_tui.ui.screens.setup import EditScreen, SetupScreen

        if request.saved_name:
            self._go_to(EditScreen(self.context, request.draft, request.saved_name))
        else:
            self._go_to(SetupScreen(self.context, request.draft))

    @on(requests.SitAt)
    def _asked_to_sit(self, request: requests.SitAt) -> None:
        self.sit_at(request)

    def sit_at(self, request: requests.SitAt) -> None:
        from exploding_tui.ui.online.state import Invitation

        self._enter_lobby(Invitation(request.link, request.hello, request.hosting))

    @on(requests.VisitClub)
    def _visit_club(self, request: requests.VisitClub) -> None:
        from exploding_tui.ui.online.club import ClubScreen

        self._go_to(ClubScreen(self.context, request.club, request.name))

    @on(requests.HostTable)
    def _host_table(self) -> None:
        from exploding_tui.ui.online.arrival import ask_to_host

        ask_to_host(self._store, self.post_message, self._enter_lobby)

    @on(requests.JoinTable)
    def _join_table(self) -> None:
        from exploding_tui.ui.online.arrival import ask_to_join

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
        from exploding_tui.ui.places import result_page

        with self._warning_of_bad_input():
            show = self._go_to if request.series else self.push_screen
            show(result_page(self.context, request))

    @on(requests.ShowSolution)
    def _show_solution(self, request: requests.ShowSolution) -> None:
        from exploding_tui.ui.screens.solution import SolutionScreen

        self.push_screen(SolutionScreen(self.context, request.attempt))

    @on(requests.Watch)
    def _watch(self, request: requests.Watch) -> None:
        from exploding_tui.ui.screens.replay import ReplayScreen

        for record in reversed(request.records):
            self.push_screen(ReplayScreen(self.context, record))

    @on(requests.WatchFrom)
    def _watch_from(self, request: requests.WatchFrom) -> None:
        from exploding_tui.ui.screens.replay import ReplayScreen

        self.push_screen(ReplayScreen(self.context, request.record, request.seat, request.moment))

    @on(requests.ShowReview)
    def _show_review(self, request: requests.ShowReview) -> None:
        from exploding_tui.ui.screens.review import ReviewScreen

        self.push_screen(ReviewScreen(self.context, request.record, request.seat, request.replay))

    @on(requests.Retry)
    def _retry(self, request: requests.Retry) -> None:
        from exploding_tui.ui.screens.retry import RetryScreen

        self.push_screen(RetryScreen(self.context, request))

    @on(requests.PlayHighCard)
    def _play_high_card(self, request: requests.PlayHighCard) -> None:
        from exploding_tui.ui.screens.high_card import HighCardScreen

        self._go_to(HighCardScreen(self.context, request.players, request.seed, request.deck))

    @on(requests.Read)
    def _read(self, request: requests.Read) -> None:
        from exploding_tui.ui.screens.reading import ReadingScreen

        page = ReadingScreen(self.context, request.title, request.text, request.from_the_end)
        self.push_screen(page)

    @cached_property
    def _menu(self) -> Page:
        """Installed, so that it keeps its cursor while it is away."""
        from exploding_tui.ui.places import page_at

        menu = page_at("menu", self.context)
        self.install_screen(menu, "menu")
        return menu

    @contextmanager
    def _warning_of_bad_input(self) -> Iterator[None]:
        """A page that cannot be opened says why, over the menu if nothing else is open."""
        try:
            yield
        except BadInput as error:
            self.warn(error)
            if len(self.screen_stack) == 1:
                self.go_home()

    def _play(self, game: SavedGame, series: Series) -> None:
        from exploding_tui.match.pace import Pace
        from exploding_tui.ui.table.screen import TableScreen

        context = self.context

        def pace() -> Pace:
            return Pace.named(context.settings.pace, context.animated)

        bots, portrait = self._custom_bots, context.settings.portrait
        table = kinds.open_table(self._store, game, context.executor, bots, pace, portrait)
        self._go_to(TableScreen(context, table, series))

    def _enter_lobby(self, way_in: "Invitation | Lobby") -> None:
        from exploding_tui.ui.online.lobby import LobbyScreen
        from exploding_tui.ui.online.state import OnlineState

        opens_the_app = len(self.screen_stack) == 1 and not self.context.guest
        self._go_to(LobbyScreen(self.context, OnlineState(self._store, way_in), opens_the_app))

    def _go_to(self, page: Page) -> None:
        """Leave whatever is open for this page."""
        with self.batch_update():
            while len(self.screen_stack) > 1 and self.screen is not page:
                self.pop_screen()
            if self.screen is not page:
                self.push_screen(page)
