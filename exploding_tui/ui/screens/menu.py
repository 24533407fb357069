"""The menu."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Horizontal

from exploding_tui import __version__
from exploding_tui.bots.roster import LEVELS
from exploding_tui.common.errors import counted
from exploding_tui.ui.kit.bars import KeyHint, Title
from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.posters import Logo, Pitch, Showcase
from exploding_tui.ui.kit.row_list import Rows
from exploding_tui.ui.screens.entries import BOT_LEVEL, Entry, bot_level, menu_entries
from exploding_tui.ui.screens.form import cycled
from exploding_tui.ui.screens.listing import ListPage


class MenuScreen(ListPage):
    BINDINGS = [bind("left", "players(-1)"), bind("right", "players(1)"), bind_fixed("b", "level")]
    BACK = ""
    HELP = (
        "Take turns drawing from a pile that hides explosives. Draw one without a Defuse and you "
        "are out. The other cards let you peek, dodge, steal, and make it someone else's problem.\n"
        "\n"
        "New here? The Puzzles teach every card in a few minutes, and Party is the full game. "
        "Custom game seats several people at this keyboard. Every move is saved, so you can "
        "leave at any time."
    )

    def __init__(self) -> None:
        super().__init__()
        self._showcase = Showcase()
        self._entries: list[Entry] = []
        self._players: dict[str, int] = {}

    def body(self) -> ComposeResult:
        self._entries = menu_entries(self.app)
        yield Logo("Draw cards. Dodge the explosive. Spend your defuses.")
        yield Horizontal(self.rows, self._showcase, id="choice")

    def heading(self) -> Title:
        return Title("Menu", f"version {__version__}")

    def length(self) -> int:
        return len(self._entries)

    def key_hints(self) -> Iterable[KeyHint]:
        yield self.pair_hint("up", "down", "Choose", "move(1)")
        if self._entries[self.cursor].players:
            yield self.pair_hint("left", "right", "Players", "players(1)")
        if self._bots(self._entries[self.cursor]):
            yield KeyHint("b", "Bot level", "level")
        yield self.hint("select", "Open")

    def show_body(self) -> None:
        rows = [(entry.title, self._aside(entry)) for entry in self._entries]
        self.rows.show(Rows(len(rows), rows.__getitem__, (0, 15), self.cursor))
        entry = self._entries[self.cursor]
        self._showcase.show(Pitch(entry.title, entry.pitch, entry.cards))

    def on_screen_resume(self) -> None:
        """The cursor stays on its entry, unless there is now another game to continue."""
        before, self._entries = self._entries, menu_entries(self.app)
        titles = [entry.title for entry in self._entries]
        title, same_top = before[self.cursor].title, before[0].pitch == self._entries[0].pitch
        stays = title in titles and (same_top or titles[0] != "Continue")
        self.cursor = titles.index(title) if stays else 0
        self.update()

    def choose(self) -> None:
        entry = self._entries[self.cursor]
        entry.run(self._players.get(entry.title))

    def action_players(self, by: int) -> None:
        entry = self._entries[self.cursor]
        if entry.players:
            index = entry.players.index(self._players.get(entry.title, entry.usual_players))
            self._players[entry.title] = entry.players[(index + by) % len(entry.players)]
            self.update()

    def action_level(self) -> None:
        if self._bots(self._entries[self.cursor]):
            self.app.store.key_values.remember(BOT_LEVEL, cycled(LEVELS, bot_level(self.app), 1))
            self.update()

    async def action_back(self) -> None:
        """There is nothing behind the menu."""

    def _bots(self, entry: Entry) -> int:
        return self._players.get(entry.title, entry.usual_players) - 1

    def _aside(self, entry: Entry) -> str:
        if bots := self._bots(entry):
            return counted(bots, f"{bot_level(self.app)} bot")
        return "solo" if entry.players else entry.aside
