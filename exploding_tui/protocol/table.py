"""The one interface between a match and whatever shows or plays it."""

from collections.abc import AsyncGenerator
from typing import Protocol

from exploding_tui.common.errors import BadInput
from exploding_tui.engine.moves import Move
from exploding_tui.protocol.messages import Finished, TableInfo, Update


class Stale(BadInput):
    """The ask has been answered or withdrawn, or was never this client's."""


class Table(Protocol):
    info: TableInfo

    def updates(self, since: int = 0) -> AsyncGenerator[Update | Finished, None]:
        """The table as it stands, with the events after version `since`, and then each change.

        Raises BadInput if the game cannot go on.
        """

    async def answer(self, ask_id: int, move: Move) -> None:
        """Raises Stale or IllegalMove."""

    def hurry(self, to_the_end: bool = False) -> None:
        """Cut the bots' pause short. A table that others share may ignore it."""

    def pause(self, paused: bool) -> None:
        """Hold the bots while nobody is looking. A table that others share ignores it."""
