"""A client's picture of the game, added up from its updates."""

from collections.abc import AsyncGenerator, Mapping, Sequence
from contextlib import aclosing
from typing import NamedTuple

from msgspec.structs import replace

from exploding_tui.engine.events import Events, redact
from exploding_tui.engine.views import View
from exploding_tui.protocol.table import Ask, Finished, Remark, Table, Update, Viewer


class Moment(NamedTuple):
    """There is a view and a log for each of the client's seats, and for None."""

    views: Mapping[Viewer, View]
    logs: Mapping[Viewer, Events]
    asks: tuple[Ask, ...]
    """In turn order. There are several only in a Nope round at a shared keyboard."""
    remarks: tuple[Remark, ...]
    first_new: int
    """The index in a log of the first event since the last moment."""

    @property
    def public(self) -> View:
        return self.views[None]

    def news(self, viewer: Viewer) -> Events:
        return self.logs[viewer][self.first_new :]


NOTHING_YET = Moment({}, {}, (), (), 0)


async def follow(table: Table) -> AsyncGenerator[Moment | Finished, None]:
    moment = NOTHING_YET
    batch: list[Update] = []
    async with aclosing(table.updates()) as messages:
        async for message in messages:
            if isinstance(message, Finished):
                yield message
                return
            batch.append(message)
            if len(batch) == len(table.info.viewers):
                moment, batch = _after(moment, batch), []
                yield moment


def _after(earlier: Moment, batch: Sequence[Update]) -> Moment:
    first = batch[0]
    views = {update.view.seat: update.view for update in batch}
    news = {update.view.seat: update.events for update in batch}
    views[None] = replace(first.view, seat=None, hand=(), legal=())
    news[None] = tuple(redact(event, None) for event in first.events)
    in_turn_order = sorted(batch, key=lambda update: -len(update.view.waiting))
    return Moment(
        views=views,
        logs={viewer: earlier.logs.get(viewer, ()) + new for viewer, new in news.items()},
        asks=tuple(update.ask for update in in_turn_order if update.ask),
        remarks=earlier.remarks + first.remarks,
        first_new=len(earlier.logs.get(None, ())),
    )
