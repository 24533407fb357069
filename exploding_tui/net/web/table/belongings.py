"""The stores of guests who have no process. One thread opens each for as long as a job takes."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from exploding_tui.common.errors import BadInput
from exploding_tui.engine.modes import Choices
from exploding_tui.net.client.joining import hello_for, last_name_at, returning_hello
from exploding_tui.net.guests.folders import HISTORY_BYTES, GuestFolders
from exploding_tui.net.links import Link
from exploding_tui.present.lobby.settings import saved_choices
from exploding_tui.protocol.wire import Hello
from exploding_tui.storage.folders import Folders
from exploding_tui.storage.settings import Settings
from exploding_tui.storage.store import Store

Result = TypeVar("Result")


class Remembered(NamedTuple):
    settings: Settings = Settings()
    games: dict[str, Choices] = {}
    name: str = ""
    hello: Hello | None = None
    """For one who has been at this table."""


class Belongings:
    def __init__(self, folders: GuestFolders) -> None:
        self._folders = folders
        self._thread = ThreadPoolExecutor(1)

    async def recall(self, identity: str | None, link: Link) -> Remembered:
        def recall(store: Store) -> Remembered:
            settings = store.settings.values
            name = last_name_at(store, link) or ("" if settings.name == "You" else settings.name)
            games = saved_choices(store.custom_games)
            return Remembered(settings, games, name, returning_hello(store, link))

        if identity and self._folders.exists(identity):
            return await self.use(identity, recall)
        return Remembered()

    async def hello(self, identity: str | None, link: Link, name: str) -> Hello:
        """Raises TurnedAway if there is no room for a new guest."""

        def introduce(store: Store) -> Hello:
            change_setting("name", name, store)
            return replace(hello_for(store, link, name), or_watch=True)

        return await self.use(identity, introduce)

    def note_table(self, code: str, store: Store) -> None:
        self._folders.note_table(store.folders.data, code)

    def use(self, identity: str | None, job: Callable[[Store], Result]) -> asyncio.Future[Result]:
        """Jobs run in the order that they were given, even if nobody waits for them any more."""

        def run() -> Result:
            folder = self._folders.open(identity)
            try:
                with Store(Folders(folder, folder, quota=HISTORY_BYTES)) as store:
                    return job(store)
            finally:
                if identity is None:
                    self._folders.close(folder)

        return asyncio.shield(asyncio.wrap_future(self._thread.submit(run)))

    async def close(self) -> None:
        await asyncio.to_thread(self._thread.shutdown)


def change_setting(key: str, value: str, store: Store) -> None:
    """A guest can do nothing about the host's disk, and the table has the new value anyway."""
    with suppress(BadInput):
        store.settings.change(key, value)
