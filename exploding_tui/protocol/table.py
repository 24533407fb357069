"""The one interface between a match and whatever shows or plays it, and what passes through it.

Each message survives JSON, and holds no other seat's secret.
"""

from collections.abc import AsyncGenerator
from typing import Protocol

from msgspec import Struct

from exploding_tui.common.errors import BadInput
from exploding_tui.engine.events import Events
from exploding_tui.engine.moves import Move
from exploding_tui.engine.record import Origin, Record
from exploding_tui.engine.rules import Rules
from exploding_tui.engine.views import View

Viewer = int | None
"""A seat, or None for a spectator."""


class SeatInfo(Struct, frozen=True):
    name: str
    bot: str | None = None
    """A level or `module:Class`. None is a person, who may sit at any keyboard."""
    portrait: str | None = None
    """The one that they chose. A client finds another for a name that it does not know."""


class TableInfo(Struct, frozen=True, kw_only=True):
    """It has no seed and no bot seed: one gives away the deal, and the other a bot's slots."""

    rules: Rules
    seats: tuple[SeatInfo, ...]
    mine: tuple[int, ...]
    """The seats that this client plays. None is a spectator, and several a shared keyboard."""
    label: str
    origin: Origin
    hints: bool = True
    """False while the owner has switched them off for everyone."""
    networked: bool = False
    """Others can see how soon this client answers, so that must not depend on its hand."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def viewers(self) -> tuple[Viewer, ...]:
        """Each change at the table brings one update for each of these."""
        return self.mine or (None,)

    @property
    def you(self) -> Viewer:
        """The client's seat, if it has just one."""
        return self.mine[0] if len(self.mine) == 1 else None


class Ask(Struct, frozen=True):
    """A seat must move. Its id is never used again in this game."""

    id: int
    seat: int
    legal: tuple[Move, ...]
    seconds: float | None = None
    """How long is left to answer, if there is a limit."""


class Remark(Struct, frozen=True):
    """A bot's table talk."""

    after: int
    """The index, among all of the game's events, of the one that it follows."""
    seat: int
    text: str


class Update(Struct, frozen=True, tag="update"):
    version: int
    """How many events the game has had."""
    view: View
    events: Events
    """Those since the last update, redacted for the view's seat."""
    ask: Ask | None
    """It replaces the seat's open ask, so None withdraws one."""
    remarks: tuple[Remark, ...] = ()


class Finished(Struct, frozen=True, tag="finished"):
    record: Record
    """Only now is the seed told."""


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
