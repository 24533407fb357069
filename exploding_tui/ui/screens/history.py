"""Every stored game."""

from collections.abc import Iterable, Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from exploding_tui.coach.reviews import usual_seat
from exploding_tui.common.errors import BadInput, counted, sentence
from exploding_tui.engine import Card
from exploding_tui.engine.replay import is_finished
from exploding_tui.narration.listing import HISTORY_COLUMNS, history_row
from exploding_tui.narration.narrator import Narrator
from exploding_tui.narration.story import gist
from exploding_tui.storage.game_list import GameList
from exploding_tui.storage.games import Summary
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind_fixed
from exploding_tui.ui.kit.notes import Note, Notes
from exploding_tui.ui.kit.pick_list import MAIN, MUTED, Cell, PickList, Row
from exploding_tui.ui.kit.posters import Pitch
from exploding_tui.ui.kit.room import is_narrow
from exploding_tui.ui.screens.listing import ListPage

_RESULT_STYLES = {
    "won": "$success",
    "solved": "$success",
    "lost": "$error",
    "damaged": "$error",
    "unfinished": "$accent",
}


class HistoryScreen(ListPage):
    HELP = (
        "A finished game opens in the replay viewer, and an unfinished one goes on from where "
        "you left it. A review judges your moves in a finished game."
    )
    HELP_AT_HOME = "`exploding-tui export ID` prints a game as a file to share."
    BINDINGS = [bind_fixed("r", "review")]

    DEFAULT_CSS = """
    HistoryScreen #details { display: none; }
    HistoryScreen.-narrow #details { display: block; }
    HistoryScreen.-narrow Static { padding-right: 1; }
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context, PickList(spaced=False))
        self._games = GameList(context.store.games)
        self._details = Notes(id="details")
        self.rows.show(len(self._games), self._game_cells)

    def body(self) -> ComposeResult:
        if self._games:
            header = Static(Row(lambda: self._cells(HISTORY_COLUMNS, MUTED, MUTED)))
            games = Vertical(header, self.rows, self._details, id="games")
            yield Horizontal(games, self.showcase, id="body")
        else:
            empty = Note("No games yet. Every game that you play is kept here.", "dim")
            yield Horizontal(Notes((empty,)), id="body")

    def heading(self) -> Title:
        return Title("History", counted(len(self._games), "game"))

    def shortcuts(self) -> Iterable[Shortcut]:
        if self._games:
            yield Shortcut("Choose", "up", "down")
            yield Shortcut("Watch" if self._games[self.rows.cursor].over else "Continue", "select")
            if self._games[self.rows.cursor].over:
                yield Shortcut("Review", "r")

    def show_body(self) -> None:
        if self._games:
            _, date, game, _, moves, players = history_row(self._games[self.rows.cursor])
            self._details.show((Note(f"{game} · {date} · moves: {moves} · {players}", "dim"),))
        if self._games and self.showcase.display:
            self.showcase.show(self._preview(self._games[self.rows.cursor]))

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
        if not (self._games and self._games[self.rows.cursor].over):
            return
        try:
            record = self.context.store.games.open(self._games[self.rows.cursor].id).record
        except BadInput as error:
            self.post_message(requests.Warn(error))
        else:
            self.post_message(requests.ShowReview(record, usual_seat(record)))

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
        game = self._games[index]
        return self._cells(history_row(game), MAIN, _RESULT_STYLES.get(game.result, MUTED))

    def _cells(self, row: Sequence[str], game_style: str, result_style: str) -> tuple[Cell, ...]:
        number, date, game, result, moves, players = row
        first = Cell(number, max(2, len(str(self._games[0].id))))
        if is_narrow(self):
            return first, Cell(game, style=game_style), Cell(result, 10, result_style)
        return (
            first,
            Cell(date, 17),
            Cell(game, 19, game_style),
            Cell(result, 11, result_style),
            Cell(moves, 6),
            Cell(players),
        )
