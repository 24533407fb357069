"""Every stored game."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, tzinfo
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from exploding_tui.coach.reviews import usual_seat
from exploding_tui.common.cycling import cycled
from exploding_tui.common.errors import BadInput, counted, printable, sentence
from exploding_tui.common.text import folded
from exploding_tui.engine import Card
from exploding_tui.engine.replay import is_finished
from exploding_tui.narration.narrator import Narrator
from exploding_tui.narration.story import gist
from exploding_tui.play.history import HISTORY_COLUMNS, counts, history_row
from exploding_tui.play.kinds import kind_of
from exploding_tui.present.notes import Note
from exploding_tui.storage.games import GameList
from exploding_tui.storage.summaries import Summary
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.notes import Notes
from exploding_tui.ui.kit.pick_list import MAIN, MUTED, Cell, PickList, Row
from exploding_tui.ui.kit.posters import Pitch
from exploding_tui.ui.kit.sizes import is_narrow
from exploding_tui.ui.screens.listing import ListPage, ask_to_delete

RESULTS = ("", "won", "lost", "unfinished", "watched")


class Filter(NamedTuple):
    """An empty field lets every game through."""

    text: str = ""
    result: str = ""

    def __str__(self) -> str:
        return " · ".join(filter(None, (self.result, self.text and f"'{self.text}'")))

    def passes(self, game: Summary, zone: tzinfo | None = None) -> bool:
        """Each word must be in the game's date, mode, result, names or bot levels."""
        if self.result not in ("", game.result):
            return False
        if not self.text:
            return True
        _, date, mode, result, _, names = history_row(game, zone)
        levels = (seat.bot for seat in game.seats if seat.bot)
        words = folded(" ".join((date, mode, result, names, *levels)))
        return all(word in words for word in folded(self.text).replace(",", " ").split())


_RESULT_STYLES = {
    "won": "$success",
    "solved": "$success",
    "lost": "$error",
    "damaged": "$error",
    "unfinished": "$accent",
    "watched": MUTED,
}
_EMPTY = Note("No games yet. Every game that you play is kept here.", "dim")


class HistoryScreen(ListPage):
    HELP = (
        "A finished game opens in the replay viewer, and an unfinished one goes on from where "
        "you left it. A review judges your moves in a finished game. Filter keeps the games "
        "that have every word you type, and Result those that were won, lost, and so on."
    )
    HELP_AT_HOME = "`exploding-tui export ID` prints a game as a file to share."
    BINDINGS = [
        bind_fixed("r", "review"),
        bind("filter", "filter"),
        bind("search", "filter"),
        bind("delete", "delete"),
        bind("remove", "delete"),
        bind("left", "result(-1)"),
        bind("right", "result(1)"),
    ]

    DEFAULT_CSS = """
    HistoryScreen #details, HistoryScreen #filter { display: none; }
    HistoryScreen.-narrow #details, HistoryScreen.-noted #filter { display: block; }
    HistoryScreen.-narrow Static { padding-right: 1; }
    HistoryScreen #body { padding: 0 1 0 2; }
    HistoryScreen #games, HistoryScreen Notes { margin-top: 1; }
    HistoryScreen #filter { height: 1; }
    HistoryScreen Showcase { display: none; width: 38; margin: 1 1 1 0; }
    HistoryScreen.-wide.-tall Showcase { display: block; }
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context, PickList(spaced=False))
        self._games = GameList(context.store.games)
        self._id_width = max(2, len(str(self._games[0].id))) if self._games else 2
        self._filter = Filter()
        self._details, self._filter_line = Notes(id="details"), Notes(id="filter")
        self.rows.show(len(self._games), self._game_cells)

    @property
    def _chosen(self) -> Summary | None:
        return self._games[self.rows.cursor] if self._games else None

    def body(self) -> ComposeResult:
        if self._games:
            header = Static(Row(lambda: self._cells(HISTORY_COLUMNS, MUTED, MUTED)))
            games = Vertical(header, self.rows, self._filter_line, self._details, id="games")
            yield Horizontal(games, self.showcase, id="body")
        else:
            yield Horizontal(Notes((_EMPTY,)), id="body")

    def heading(self) -> Title:
        shown = f"{len(self._games):,} of " if any(self._filter) else ""
        zone = " · times in UTC" if self.context.store.time_zone is UTC else ""
        return Title("History", shown + counted(self._games.total, "game") + zone)

    def shortcuts(self) -> Iterable[Shortcut]:
        if game := self._chosen:
            yield Shortcut("Watch" if game.over else "Continue", "select")
            if game.over:
                yield Shortcut("Review", "r")
            yield Shortcut("Delete", "delete")
        if self._games.total:
            yield Shortcut("Filter", "filter")
            yield Shortcut("Result", "left", "right")

    def further_shortcuts(self) -> Iterable[Shortcut]:
        return [Shortcut("Choose", "up", "down")] if self._games else []

    def show_body(self) -> None:
        self.BACK = "Clear" if any(self._filter) else "Menu"
        self.set_class(any(self._filter) or not self._games, "-noted")
        self._filter_line.show((self._filter_note(),))
        if game := self._chosen:
            _, date, mode, _, moves, players = history_row(game, self.context.store.time_zone)
            self._details.show((Note(f"{mode} · {date} · moves: {moves} · {players}", "dim"),))
        else:
            self._details.show(())
        if self.showcase.display:
            self.showcase.show(self._preview(game) if game else None)

    def on_resize(self) -> None:
        self.call_after_refresh(self.update)

    def choose(self, index: int) -> None:
        game_id = self._games[index].id
        try:
            record = self.context.store.games.open(game_id).record
            request = requests.Watch(record) if is_finished(record) else requests.Resume(game_id)
        except BadInput as error:
            self.post_message(requests.Warn(error))
        else:
            self.post_message(request)

    def action_review(self) -> None:
        if not (self._chosen and self._chosen.over):
            return
        try:
            record = self.context.store.games.open(self._chosen.id).record
        except BadInput as error:
            self.post_message(requests.Warn(error))
        else:
            self.post_message(requests.ShowReview(record, usual_seat(record)))

    def action_filter(self) -> None:
        def accept(text: str) -> None:
            self._show_only(self._filter._replace(text=" ".join(printable(text).split())))

        if self._games.total:
            question = "Filter by a name, a mode, a bot level or a date"
            self.post_message(requests.AskForText(question, self._filter.text, accept))

    def action_result(self, by: int) -> None:
        if self._games.total:
            self._show_only(self._filter._replace(result=cycled(RESULTS, self._filter.result, by)))

    def action_back(self) -> None:
        if any(self._filter):
            self._show_only(Filter())
        else:
            super().action_back()

    def action_delete(self) -> None:
        if game := self._chosen:
            _, date, mode, result, _, _ = history_row(game, self.context.store.time_zone)
            about = ", ".join(filter(None, (mode, result, date)))
            fate = "It goes for good" + (", from the statistics too." if counts(game) else ".")
            if not game.over and (cost := kind_of(game).cost_of_giving_up):
                fate += f" {cost}"
            delete = partial(self._delete, game)
            self.post_message(ask_to_delete(f"game {game.id}", f"{about}. {fate}", delete))

    def _delete(self, game: Summary) -> None:
        store, given_up = self.context.store, None
        with suppress(BadInput):  # a damaged game can still be deleted
            given_up = None if game.over else store.games.open(game.id).record
        try:
            self._games.delete(game)
            if given_up:
                kind_of(given_up).note_result(store, given_up)
        except BadInput as error:
            self.post_message(requests.Warn(error))
        self.rows.show(len(self._games), self._game_cells, self.rows.cursor)
        self.update()

    def _show_only(self, wanted: Filter) -> None:
        self._filter = wanted
        self._games.filter(partial(wanted.passes, zone=self.context.store.time_zone))
        self.rows.show(len(self._games), self._game_cells)
        self.update()

    def _filter_note(self) -> Note:
        if not self._games.total:
            return _EMPTY
        return Note(f"{'Filter' if self._games else 'No game matches'}: {self._filter}", "accent")

    def _preview(self, game: Summary) -> Pitch:
        title = f"Game {game.id}"
        if game.result == "unfinished":
            return Pitch(title, "Not finished yet.", ("future",))
        try:
            record = self.context.store.games.open(game.id).record
        except BadInput as error:
            return Pitch(title, sentence(error), ("blank",))
        card: Card = "explosive" if game.result == "lost" else "defuse"
        return Pitch(title, " ".join(gist(record, Narrator(record.names))), (card,))

    def _game_cells(self, index: int) -> tuple[Cell, ...]:
        row = history_row(self._games[index], self.context.store.time_zone)
        return self._cells(row, MAIN, _RESULT_STYLES.get(row[3], MAIN))

    def _cells(self, row: Sequence[str], game_style: str, result_style: str) -> tuple[Cell, ...]:
        number, date, game, result, moves, players = row
        first = Cell(number, self._id_width)
        if is_narrow(self):
            return first, Cell(game, style=game_style), Cell(result, 10, result_style)
        return (
            first,
            Cell(date, 17),
            Cell(game, 24 if self.size.width >= 140 else 19, game_style),
            Cell(result, 11, result_style),
            Cell(moves, 6),
            Cell(players),
        )
