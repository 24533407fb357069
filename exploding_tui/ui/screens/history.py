"""Every stored game."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Horizontal

from exploding_tui.common.errors import BadInput, counted, sentence
from exploding_tui.engine import Card
from exploding_tui.engine.replay import is_finished
from exploding_tui.narration.listing import HISTORY_COLUMNS, history_row
from exploding_tui.narration.narrator import Narrator
from exploding_tui.narration.story import story
from exploding_tui.storage.games import Summary
from exploding_tui.ui.kit.bars import KeyHint, Title
from exploding_tui.ui.kit.notes import Note, Notes
from exploding_tui.ui.kit.posters import Pitch, Showcase
from exploding_tui.ui.kit.row_list import Rows
from exploding_tui.ui.screens.listing import ListPage


class HistoryScreen(ListPage):
    HELP = (
        "A finished game opens in the replay viewer, and an unfinished one goes on from where "
        "you left it. `exploding-tui export ID` prints a game as a file to share."
    )

    def __init__(self) -> None:
        super().__init__()
        self._games = self.app.store.games.all()
        self._showcase = Showcase()

    def body(self) -> ComposeResult:
        empty = Notes((Note("No games yet. Every game that you play is kept here.", "dim"),))
        yield Horizontal(*((self.rows, self._showcase) if self._games else (empty,)), id="body")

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
        if self._games and self._showcase.display:
            self._showcase.show(self._preview(self._games[self.cursor]))

    def on_resize(self) -> None:
        self.call_after_refresh(self.update)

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

    def _preview(self, game: Summary) -> Pitch:
        title = f"Game {game.id}"
        if game.result == "unfinished":
            return Pitch(title, "Not finished yet.", ("future",))
        try:
            record = self.app.store.games.open(game.id).record
        except BadInput as error:
            return Pitch(title, sentence(error), ("blank",))
        lines = story(record, Narrator(record.names))
        card: Card = "explosive" if game.result == "lost" else "defuse"
        return Pitch(title, f"{lines[0]} {lines[-1]}", (card,))

    def _row(self, index: int) -> list[str]:
        return history_row(self._games[index])
