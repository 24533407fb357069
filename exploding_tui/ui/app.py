"""The app: what every screen shares, and the ways between screens.

Screens are imported when they are first opened, so that the menu appears sooner.
"""

import time
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TYPE_CHECKING

from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding
from textual.filter import LineFilter
from textual.screen import Screen

from exploding_tui.coach.thinker import Thinker
from exploding_tui.common.errors import BadInput, sentence
from exploding_tui.engine import Rules
from exploding_tui.engine.record import Record, Seat
from exploding_tui.host import lineup
from exploding_tui.host.series import Series
from exploding_tui.storage.games import SavedGame
from exploding_tui.storage.settings import Settings
from exploding_tui.storage.store import Store
from exploding_tui.ui.art.palette import PALETTES, Palette
from exploding_tui.ui.ascii import AsciiFilter
from exploding_tui.ui.guard import Guard
from exploding_tui.ui.keys import DEFAULT_KEYS, shown
from exploding_tui.ui.screens.menu import MenuScreen
from exploding_tui.ui.screens.page import Page
from exploding_tui.ui.widgets.overlays import SMALLEST
from exploding_tui.ui.widgets.painted import Painted

if TYPE_CHECKING:
    from exploding_tui.high_card.cards import Deck

Opening = Callable[["ExplodingApp"], None]


class ExplodingApp(App[BadInput | None]):
    """Exits with the error that stopped it, if one did."""

    TITLE = "Exploding"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    BINDINGS = [Binding("ctrl+c", "quit", priority=True, show=False)]
    HORIZONTAL_BREAKPOINTS = [(0, "-too-narrow"), (SMALLEST.width, "-narrow"), (110, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-too-short"), (SMALLEST.height, "-short"), (38, "-tall")]

    def __init__(
        self,
        store: Store,
        thinker: Thinker,
        opening: Opening | None = None,
        custom_bots: Collection[str] = (),
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__()
        self.store = store
        self.thinker = thinker
        self.custom_bots = custom_bots
        self.guard = Guard(clock)
        self.keys: dict[str, str] = {}
        """For each binding id, its key as the player should read it."""
        self._opening = opening
        self._ascii = AsciiFilter()
        for palette in PALETTES.values():
            self.register_theme(palette.as_theme())
        self.theme = self.palette.name

    @property
    def settings(self) -> Settings:
        return self.store.settings.values

    @property
    def palette(self) -> Palette:
        return PALETTES[self.settings.theme]

    @property
    def animated(self) -> bool:
        return self.settings.animation and self.animation_level != "none"

    def get_default_screen(self) -> Screen[None]:
        self._apply_keys()
        return MenuScreen()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *[self._ascii] * self.settings.ascii]

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        from exploding_tui.ui.commands import palette_commands

        return palette_commands(self, screen)

    def on_mount(self) -> None:
        if self._opening:
            self._opening(self)
        self.report_notices()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            self.guard.press(event.key)
            page = self.screen
            if isinstance(page, Page) and page.listening and await page.take_key(event.key):
                return
        await super().on_event(event)

    async def on_unmount(self) -> None:
        await self.thinker.close()

    def report_notices(self) -> None:
        for notice in self.store.take_notices():
            self.warn(notice)

    def warn(self, message: object) -> None:
        self.notify(sentence(message), severity="warning", timeout=8, markup=False)

    def change_setting(self, key: str, value: object) -> None:
        try:
            self.store.settings.change(key, value)
        except BadInput as error:
            self.clear_notifications()
            self.warn(error)
        self.theme = self.palette.name
        self._apply_keys()
        for screen in self.screen_stack:
            if isinstance(screen, Page):
                screen.update()
            for widget in screen.query(Painted):
                widget.repaint()
                widget.refresh()

    def go_home(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def go_to(self, screen: Screen[None]) -> None:
        """Leave whatever is open for a screen that lies directly on the menu."""
        with self.batch_update():
            self.go_home()
            self.push_screen(screen)

    def start(self, rules: Rules, seats: Sequence[Seat] = (), label: str = "") -> None:
        name = self.settings.name
        seated = lineup.take_seats(seats or lineup.default_seats(rules.players, name), name)
        self.begin(lineup.new_record(rules, seated, label=label))

    def begin(self, record: Record, series: Series | None = None) -> None:
        self.play(self.store.games.begin(record), series)

    def resume(self, game_id: int) -> None:
        try:
            self.play(self.store.games.open(game_id))
        except BadInput as error:
            self.warn(error)

    def play(self, game: SavedGame, series: Series | None = None) -> None:
        from exploding_tui.host.bot_players import seat_bots
        from exploding_tui.host.match import Match
        from exploding_tui.ui.screens.table import TableScreen

        match = Match(game)
        bots = seat_bots(match, self.custom_bots, in_background=True)
        self.go_to(TableScreen(match, bots, series or Series()))

    def play_high_card(
        self,
        players: tuple[str, ...] | None = None,
        seed: str | None = None,
        deck: "Deck | None" = None,
    ) -> None:
        from exploding_tui.ui.screens.high_card import HighCardScreen

        self.go_to(HighCardScreen(players, seed, deck))

    def open_puzzles(self) -> None:
        from exploding_tui.ui.screens.puzzles import PuzzlesScreen

        self.go_to(PuzzlesScreen())

    def open_replays(self, records: Sequence[Record]) -> None:
        """The first lies on top, and leaving each one shows the next."""
        from exploding_tui.ui.screens.replay import ReplayScreen

        for record in reversed(records):
            self.push_screen(ReplayScreen(record))

    def _apply_keys(self) -> None:
        keys = DEFAULT_KEYS | self.settings.keys
        self.keys = {binding_id: shown(key) for binding_id, key in keys.items()}
        if self.settings.keys or self._keymap:
            self.set_keymap(keys)
