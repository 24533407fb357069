"""Where a guest was, for when their next visit needs a new process."""

from contextlib import suppress
from typing import NamedTuple

from exploding_tui.common.errors import BadInput
from exploding_tui.engine.record import Record
from exploding_tui.storage.games import SavedGame
from exploding_tui.storage.store import Store

_KEY = "guest's place"


class UnplayedDeal(NamedTuple):
    """A game that is the guest's alone."""

    token: str
    start: Record | None
    """For a game that was opened before its first move, and so may not be in the history."""


class GuestPlace(NamedTuple):
    """Neither is the menu."""

    table: str | None = None
    game: UnplayedDeal | None = None


def last_place(store: Store) -> GuestPlace:
    return store.key_values.recall(_KEY, GuestPlace) or GuestPlace()


def keep_place(store: Store, place: GuestPlace) -> None:
    store.key_values.remember(_KEY, place)


def game_left_open(store: Store, place: GuestPlace) -> SavedGame | None:
    """None if it has ended, or cannot be opened."""
    if deal := place.game:
        with suppress(BadInput):
            if stored := store.games.find(deal.token):
                return None if stored.over else stored
            if deal.start:
                return store.games.begin(deal.start, deal.token)
    return None
