"""The menu."""

from collections.abc import Iterable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Size

from exploding_tui import __version__
from exploding_tui.bots.roster import LEVELS
from exploding_tui.common.cycling import cycled
from exploding_tui.common.errors import counted
from exploding_tui.engine import Card
from exploding_tui.ui.art.canvas import Canvas, wrap_within
from exploding_tui.ui.art.cards import SMALL, card_face
from exploding_tui.ui.art.prose import write_prose
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.cast import whole_cast
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.paragraph import Paragraph
from exploding_tui.ui.kit.pick_list import MAIN, Cell, GroupedList
from exploding_tui.ui.kit.posters import Logo, Masthead, Pitch
from exploding_tui.ui.screens.entries import (
    BOT_LEVEL,
    RIVAL,
    MenuEntry,
    bot_level,
    chosen_rival,
    menu_entries,
)
from exploding_tui.ui.screens.listing import ListPage

Steps = tuple[tuple[Card, str, str], ...]

HOW_TO_PLAY: Steps = (
    ("explosive", "1 Draw", "Each turn ends with a draw. An explosive puts you out."),
    ("skip", "2 Dodge", "Play cards first, to peek, to steal or to avoid the draw."),
    ("defuse", "3 Survive", "A Defuse saves you once. The last one alive wins."),
)


class Primer(Painted[Steps]):
    DEFAULT_CSS = f"Primer {{ height: {SMALL.height + 2}; }}"

    def paint(self, canvas: Canvas, model: Steps) -> None:
        palette, width = self.palette, (canvas.width - 3) // len(model)
        canvas.frame(self.size.region, palette.line)
        canvas.write(2, 0, " How to play ", palette.accent, bold=True)
        for step, (card, title, text) in enumerate(model):
            left = 2 + step * width
            canvas.paste(left, 1, card_face(card, SMALL))
            left += SMALL.width + 2
            canvas.write(left, 1, title, palette.text, bold=True)
            lines = wrap_within(text, max(1, width - SMALL.width - 3), SMALL.height - 1)
            for y, line in enumerate(lines, 2):
                write_prose(canvas, left, y, line, palette.dim, palette)


_SECONDS_BETWEEN_LOOKS_AT_THE_DATE = 60
_ROOMY = Size(160, 50)
_ROWS_UNDER_A_MARGIN = 15
_MOTTO = "Draw cards. Dodge the explosive."


class MenuScreen(ListPage):
    DEFAULT_CSS = """
    MenuScreen Primer { display: none; }
    MenuScreen.-roomy Primer { display: block; }
    MenuScreen.-overfull.-short Logo, MenuScreen.-overfull.-fair.-narrow Logo { height: 5; }
    """
    BINDINGS = [
        bind("left", "players(-1)"),
        bind("right", "players(1)"),
        bind_fixed("b", "level"),
        bind_fixed("r", "rival"),
    ]
    BACK = ""
    HELP = (
        "Take turns drawing from a pile that hides explosives. Draw one without a Defuse and you "
        "are out. The other cards let you peek, dodge, steal, and make it someone else's problem.\n"
        "\n"
        "New here? The Campaign teaches as you play. Party is the classic game, and the first "
        "Puzzles teach its cards in a few minutes. Roulette, Defuse and High Card are where "
        "this game comes from. Custom game seats several people at this keyboard. Every move is "
        "saved, so you can leave at any time."
    )

    def __init__(self, context: Context) -> None:
        self._grouped = GroupedList()
        super().__init__(context, self._grouped)
        self.entries = menu_entries(context)
        self._logo = Logo()
        self._chosen_players: dict[str, int] = {}
        self._day = context.store.today()
        self._has_been_away = False
        self._list_entries(0)

    @property
    def _entry(self) -> MenuEntry:
        return self.entries[self.rows.cursor]

    def body(self) -> ComposeResult:
        yield self._logo
        beside = Vertical(self.showcase, Primer(HOW_TO_PLAY), id="beside")
        yield Horizontal(self.rows, beside, id="choice")

    def explanation(self) -> Iterable[Paragraph]:
        return (*super().explanation(), *whole_cast())

    def heading(self) -> Title:
        return Title("Menu", f"version {__version__}")

    def shortcuts(self) -> Iterable[Shortcut]:
        yield Shortcut("Choose", "up", "down")
        yield Shortcut("Open", "select")  # before those that come and go, so that it stays put
        if self._entry.players:
            yield Shortcut("Players", "left", "right")
        if self._players(self._entry) > 1:
            yield from (Shortcut("Level", "b"), Shortcut("Rival", "r"))

    def show_body(self) -> None:
        self._logo.show(Masthead(_MOTTO, self.context.settings.ascii))
        entry = self._entry
        self.showcase.show(Pitch(entry.title, self._pitch(), entry.cards))

    def _pitch(self) -> str:
        """Someone who has played the bots before is told which level suits them instead."""
        if self._players(self._entry) == 1:
            return self._entry.pitch
        from exploding_tui.play.ladder import rating, rating_in_words

        rated, rival = rating(self.context.store), chosen_rival(self.context)
        company = f" {rival} will be there." if rival else ""
        return (rating_in_words(rated) if rated.games else self._entry.pitch) + company

    def on_resize(self) -> None:
        width, height = self.app.size
        self.set_class(width >= _ROOMY.width and height >= _ROOMY.height, "-roomy")

    def on_screen_suspend(self) -> None:
        self._has_been_away = True

    def on_screen_resume(self) -> None:
        if self._has_been_away:
            self._renew_entries()

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_BETWEEN_LOOKS_AT_THE_DATE, self._notice_a_new_day)

    async def get_ready_for_input(self) -> None:
        self._notice_a_new_day()
        await super().get_ready_for_input()

    def _notice_a_new_day(self) -> None:
        if self._day != self.context.store.today():
            self._renew_entries()

    def _renew_entries(self) -> None:
        """The cursor stays on its entry, unless there is now another game to continue."""
        self._day = self.context.store.today()
        title, top = self._entry.title, self.entries[0].pitch
        self.entries = menu_entries(self.context)
        titles = [entry.title for entry in self.entries]
        stays = title in titles and (top == self.entries[0].pitch or titles[0] != "Continue")
        self._list_entries(titles.index(title) if stays else 0)

    def choose(self, index: int) -> None:
        entry = self.entries[index]
        self.post_message(entry.request(self._players(entry)))

    def action_players(self, by: int) -> None:
        entry = self._entry
        if entry.players:
            self._chosen_players[entry.title] = cycled(entry.players, self._players(entry), by)
            self._list_entries(self.rows.cursor)

    def action_level(self) -> None:
        if self._players(self._entry) > 1:
            level = cycled(LEVELS, bot_level(self.context), 1)
            self.context.store.key_values.remember(BOT_LEVEL, level)
            self._list_entries(self.rows.cursor)

    def action_rival(self) -> None:
        from exploding_tui.ui.screens.rival_picker import RivalPickerScreen

        if self._players(self._entry) > 1:
            keep = partial(self.context.store.key_values.remember, RIVAL)
            self.app.push_screen(RivalPickerScreen(self.context, chosen_rival(self.context), keep))

    def action_back(self) -> None:
        """There is nothing behind the menu."""

    def _list_entries(self, cursor: int) -> None:
        self.set_class(len(self.entries) > _ROWS_UNDER_A_MARGIN, "-full")
        self.set_class(len(self.entries) > _ROWS_UNDER_A_MARGIN + 1, "-overfull")
        self._grouped.show_groups([entry.group for entry in self.entries], self._cells, cursor)

    def _cells(self, index: int) -> tuple[Cell, ...]:
        entry = self.entries[index]
        return Cell(entry.title, style=MAIN), Cell(self._aside(entry), 13)

    def _players(self, entry: MenuEntry) -> int:
        return self._chosen_players.get(entry.title, entry.usual_players)

    def _aside(self, entry: MenuEntry) -> str:
        if bots := self._players(entry) - 1:
            return counted(bots, f"{bot_level(self.context)} bot")
        return "solo" if entry.players else entry.aside
