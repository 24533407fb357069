"""The set-up screen, when it changes a saved game."""

from collections.abc import Callable
from functools import partial

from exploding_tui.common.errors import BadInput
from exploding_tui.play import saved_games
from exploding_tui.play.draft import Draft
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.screens.setup import SetupScreen


class EditScreen(SetupScreen):
    BACK = "Back"

    def __init__(self, context: Context, draft: Draft, name: str) -> None:
        super().__init__(context, draft)
        self._saved_draft, self._saved_name = draft, name

    def heading(self) -> Title:
        saved = not self.has_unsaved_work()
        return Title(f"Edit {self._saved_name}", super().heading().aside if saved else "not saved")

    def action_start(self) -> None:
        if self.context.guard.allows() and self._playable():
            self.leave_by(self._start)

    def action_back(self) -> None:
        self.leave_by(partial(self.post_message, requests.ShowSavedGames(self._saved_name)))

    def _save_and(self, then: Callable[[], object]) -> None:
        try:
            self.draft.rules()
            saved_games.save(self.context.store, self._saved_name, self.draft)
        except BadInput as error:
            self.post_message(requests.Warn(error))
        else:
            self._saved_draft = self.draft
            self.notify(f"{self._saved_name} is saved.", markup=False)
            then()
