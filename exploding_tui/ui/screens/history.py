"""Every stored game."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Vertical

from exploding_tui.common.errors import BadInput, counted
from exploding_tui.session.listing import HISTORY_COLUMNS, history_row
from exploding_tui.storage.record import is_finished
from exploding_tui.ui.screens.listing import ListPage
from exploding_tui.ui.widgets.bars import KeyHint, Title
from exploding_tui.ui.widgets.messages import Note, Notes
from exploding_tui.ui.widgets.row_list import Rows


class HistoryScreen(ListPage):
    HELP = (
        "A finished game opens in the replay viewer, and an unfinished one goes on from where "
        "you left it. `exploding-tui export ID` prints a game as a file to share."
    )

    def __init__(self) -> None:
        super().__init__()
        self._games = self.app.store.games.all()

    def body(self) -> ComposeResult:
        empty = Notes((Note("No games yet. Every game that you play is kept here.", "dim"),))
        yield Vertical(self.rows if self._games else empty, id="body", classes="-column")

    def heading(self) -> Title:
        return Title("History", counted(len(self._games), "game"))

    def length(self) -> int:
        return len(self._games)

    def key_hints(self) -> Iterable[KeyHint]:
        if self._games:
            yield self.pair_hint("up", "down", "Choose", "move(1)")
            yield self.hint("select", "Watch" if self._games[self.cursor].over else "Continue")

    def show_body(self) -> None:
        widths = (max(2, len(str(self._games[0].id))) if self._games else 2, 17, 19, 11, 6, 0)
        self.rows.show(Rows(len(self._games), self._row, widths, self.cursor, HISTORY_COLUMNS, 2))

    def choose(self) -> None:
        game = self._games[self.cursor]
        try:
            saved = self.app.store.games.open(game.id)
            if is_finished(saved.record):
                self.app.open_replays([saved.record])
            else:
                self.app.play(saved)
        except BadInput as error:
            self.app.warn(error)

    def _row(self, index: int) -> list[str]:
        return history_row(self._games[index])
