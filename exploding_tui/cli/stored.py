"""Opening the user's store for one command."""

from collections.abc import Iterator
from contextlib import contextmanager

from exploding_tui.cli.terminal import warn
from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import parse_count
from exploding_tui.storage.folders import user_folders
from exploding_tui.storage.store import Store

_WAIT_SECONDS = 0.5


@contextmanager
def open_store(needs_games: bool = True) -> Iterator[Store]:
    """A command that is about the saved games stops if they cannot be read."""
    store = Store(user_folders(), wait=_WAIT_SECONDS)
    try:
        with store:
            if needs_games and store.database.too_new:
                raise BadInput(store.take_notices()[0])
            yield store
    finally:
        warn(*store.take_notices())  # after closing, which is the last try at saving


def parse_game_id(text: str) -> int:
    return parse_count(text.strip().lstrip("#"), "a game's ID", 1, 10**15)
