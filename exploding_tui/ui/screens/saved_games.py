"""The custom games that the player has saved."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from exploding_tui.common.errors import BadInput, counted, sentence
from exploding_tui.engine.cards import spread
from exploding_tui.engine.modes import resolve
from exploding_tui.narration.narrator import card_list
from exploding_tui.play import saved_games
from exploding_tui.storage.custom_games import label_for
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.pick_list import MAIN, Cell, PickList
from exploding_tui.ui.kit.posters import Pitch
from exploding_tui.ui.screens.listing import ListPage, ask_to_delete

_NONE = Pitch("No saved games", "Make one in Custom game, and save it there.", ("blank",))


class SavedGamesScreen(ListPage):
    HELP = (
        "Edit changes a saved game. New from it opens a copy, to change and then play or save. "
        "Renaming one renames its games in History and Statistics. Deleting one leaves them."
    )
    HELP_AT_HOME = "Each is a rules file in the settings folder, and an edit keeps its comments."
    BINDINGS = [
        bind("edit", "set_up(True)"),
        bind_fixed("n", "set_up(False)"),
        bind_fixed("r", "rename"),
        bind("delete", "delete"),
        bind("remove", "delete"),
    ]

    def __init__(self, context: Context, point_at: str = "") -> None:
        super().__init__(context, PickList())
        self._names: list[str] = []
        self._list(point_at)

    @property
    def _chosen(self) -> str | None:
        return self._names[self.rows.cursor] if self._names else None

    def heading(self) -> Title:
        return Title("Saved games", counted(len(self._names), "game"))

    def shortcuts(self) -> Iterable[Shortcut]:
        if self._names:
            yield Shortcut("Play", "select")
            yield Shortcut("Edit", "edit")
            yield Shortcut("New from it", "n")
            yield Shortcut("Rename", "r")
            yield Shortcut("Delete", "delete")

    def further_shortcuts(self) -> Iterable[Shortcut]:
        if len(self._names) > 1:
            yield Shortcut("Choose", "up", "down")

    def show_body(self) -> None:
        self.showcase.show(self._preview(self._chosen) if self._chosen else _NONE)

    def choose(self, index: int) -> None:
        if name := self._chosen:
            with self._warning():
                rules = resolve(self.context.store.custom_games.load(name))
                seats = saved_games.load(self.context.store, name).seats
                self.post_message(requests.Deal(rules, seats, label_for(name)))

    def action_set_up(self, in_place: bool) -> None:
        if name := self._chosen:
            with self._warning():
                draft = saved_games.load(self.context.store, name)
                self.post_message(requests.SetUp(draft, name if in_place else None))

    def action_rename(self) -> None:
        if name := self._chosen:
            accept = partial(self._rename, name)
            self.post_message(requests.AskForText("What is its new name?", name, accept))

    def action_delete(self) -> None:
        if name := self._chosen:
            about = f"The rules of {name} go for good. History keeps the games that you played."
            self.post_message(ask_to_delete("this saved game", about, partial(self._delete, name)))

    def _rename(self, name: str, text: str) -> None:
        if text != name:
            new_name = saved_games.free_name(self.context.store, text, own=name)
            saved_games.rename(self.context.store, name, new_name)
            self._list(new_name)
            self.update()

    def _delete(self, name: str) -> None:
        with self._warning():
            saved_games.delete(self.context.store, name)
        self._list()
        self.update()

    def _list(self, point_at: str = "") -> None:
        names = self._names = self.context.store.custom_games.names()
        cursor = names.index(point_at) if point_at in names else self.rows.cursor
        self.rows.show(len(names), lambda index: (Cell(names[index], style=MAIN),), cursor)

    def _preview(self, name: str) -> Pitch:
        try:
            rules = resolve(self.context.store.custom_games.load(name))
            seats = saved_games.load(self.context.store, name).seats
        except BadInput as error:
            return Pitch(name, sentence(error), ("blank",))
        who = ", ".join(seat.bot or seat.name for seat in seats)
        players = "Solo" if rules.solo else f"{counted(rules.players, 'player')}: {who}"
        most = sorted((card for card, _ in rules.counts), key=rules.count, reverse=True)
        first, *second = [card for card in most if card != "explosive"][:2] or most
        cards = card_list(spread(rules.counts))
        return Pitch(name, f"{players}. {cards}.", (first, "explosive", *second))

    @contextmanager
    def _warning(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self.post_message(requests.Warn(error))
