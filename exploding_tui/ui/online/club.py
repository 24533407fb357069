"""A club's tables: join one, watch one, or open your own."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from textual import on
from textual.app import ComposeResult
from textual.containers import Vertical

from exploding_tui.common.errors import BadInput, counted, sentence
from exploding_tui.common.text import parse_name
from exploding_tui.match.online.codes import is_code, tidy_code
from exploding_tui.narration.listing import display_label
from exploding_tui.narration.room import describe_listing
from exploding_tui.net.client.club_client import ClubClient
from exploding_tui.net.client.joining import collect_endings, hello_for, known_tables, last_name_at
from exploding_tui.net.links import Link
from exploding_tui.present.notes import Note
from exploding_tui.protocol.room import Listing
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind_fixed
from exploding_tui.ui.kit.notes import Notes
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.kit.pick_list import MAIN, Cell, PickList

_SECONDS_BETWEEN_LOOKS = 3
_MOST_OF_YOUR_OWN = 8


class _Row(NamedTuple):
    title: str
    aside: str
    about: str
    choose: Callable[[], None]
    code: str | None = None


class ClubScreen(Page):
    HELP = (
        "Sit at a listed table, or watch it. A table that you open is yours to set up. If it is "
        "private, only those whom you give its link or its four words can come."
    )
    BINDINGS = [bind_fixed("w", "watch")]

    def __init__(self, context: Context, club: ClubClient, name: str | None = None) -> None:
        super().__init__(context)
        self._club = club
        self._own_name = name
        self._listings: list[Listing] = []
        self._trouble = ""
        self._list, self._notes = PickList(), Notes()
        self._rows = self._all_rows()
        self._list.show(len(self._rows), self._cells)

    @property
    def _row(self) -> _Row:
        return self._rows[self._list.cursor]

    def body(self) -> ComposeResult:
        yield Vertical(self._list, self._notes, id="body", classes="-column")

    def heading(self) -> Title:
        return Title("Tables", f"{len(self._listings)} listed")

    def shortcuts(self) -> Iterable[Shortcut]:
        yield Shortcut("Choose", "up", "down")
        yield Shortcut("Join" if self._row.code else "Open", "select")
        if self._row.code:
            yield Shortcut("Watch", "w")

    def show_body(self) -> None:
        about = Note(self._trouble, "bad") if self._trouble else Note(self._row.about, "dim")
        self._notes.show((about,))

    def on_mount(self) -> None:
        look = partial(self.work, self._look, "looking")
        look()
        self.set_interval(_SECONDS_BETWEEN_LOOKS, look)

    def action_watch(self) -> None:
        if self._row.code:
            self._with_a_name(partial(self._sit, self._club.link_to(self._row.code), True))

    @on(PickList.OptionHighlighted)
    def _highlighted(self) -> None:
        self.update()

    @on(PickList.OptionSelected)
    def _selected(self) -> None:
        self._row.choose()

    async def _look(self) -> None:
        try:
            listings, self._trouble = await self._club.tables(), ""
        except BadInput as error:
            listings, self._trouble = self._listings, sentence(error)
        if listings != self._listings:
            # The cursor keeps to its row as tables come and go.
            was, self._listings = (self._row.code or self._row.title), listings
            self._rows = self._all_rows()
            same = (at for at, row in enumerate(self._rows) if was in (row.code, row.title))
            self._list.show(len(self._rows), self._cells, next(same, 0))
        self.update()
        await collect_endings(self.context.store, self._club.link_to(""))

    def _all_rows(self) -> list[_Row]:
        def opening(listed: bool) -> Callable[[], None]:
            return lambda: self._with_a_name(
                lambda name: self.work(partial(self._open, name, listed), "opening")
            )

        return [
            _Row("Open a table", "for anyone", "It is listed here.", opening(True)),
            _Row("Open a private table", "by its link", "It is not listed.", opening(False)),
            _Row("Join by code", "four words", "They end a table's link.", self._ask_for_a_code),
            *self._rows_of_your_own(),
            *map(self._table_row, self._listings),
        ]

    def _rows_of_your_own(self) -> list[_Row]:
        """The tables that you have sat at, which no list would lead you back to."""
        listed = {listing.code for listing in self._listings}
        known = known_tables(self.context.store, self._club.link_to(""))
        own = [t.listing for t in known if not t.watching and t.listing.code not in listed]
        about = "You have sat here before. Its code is {}."
        return [
            self._table_row(listing)._replace(aside="yours", about=about.format(listing.code))
            for listing in own[:_MOST_OF_YOUR_OWN]
        ]

    def _table_row(self, listing: Listing) -> _Row:
        title = f"{display_label(listing.label)}: {', '.join(listing.people) or 'bots'}"
        aside = "playing" if listing.playing else f"{counted(listing.open_seats, 'seat')} open"
        join = partial(self._join, listing.code)
        return _Row(title, aside, f"{describe_listing(listing)}.", join, listing.code)

    def _cells(self, index: int) -> tuple[Cell, ...]:
        return Cell(self._rows[index].title, style=MAIN), Cell(self._rows[index].aside, 12)

    def _ask_for_a_code(self) -> None:
        def take(text: str) -> None:
            if not is_code(code := tidy_code(text.lower().rpartition("/t/")[2])):
                raise BadInput("a code is four short words, such as fox lamp rice moon")
            self._join(code)

        self.post_message(requests.AskForText("What is the table's code?", "", take))

    def _join(self, code: str) -> None:
        link = self._club.link_to(code)
        if name := self._own_name or last_name_at(self.context.store, link):
            self._sit(link, False, name)
        else:
            self._with_a_name(partial(self._sit, link, False))

    def _with_a_name(self, go_on: Callable[[str], None]) -> None:
        def take(text: str) -> None:
            self.post_message(requests.ChangeSetting("name", name := parse_name(text)))
            go_on(name)

        if (name := self._own_name or self.context.settings.name) != "You":
            go_on(name)
        else:
            self.post_message(requests.AskForText("What do the others call you?", "", take))

    def _sit(self, link: Link, watch: bool, name: str) -> None:
        hello = replace(hello_for(self.context.store, link, name, watch), or_watch=True)
        self.post_message(requests.SitAt(link, hello))

    async def _open(self, name: str, listed: bool) -> None:
        try:
            self._sit(await self._club.open_table(self.context.store, name, listed), False, name)
        except BadInput as error:
            self.post_message(requests.Warn(error))
