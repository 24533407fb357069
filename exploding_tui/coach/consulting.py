"""Asking the coach for a hint, on the full screen and in the plain interface alike."""

from contextlib import suppress
from typing import NamedTuple

from exploding_tui.coach.executor import Executor, ExecutorFailed
from exploding_tui.engine import Rules, View
from exploding_tui.engine.events import Events
from exploding_tui.protocol.table import TableInfo


class Reply(NamedTuple):
    text: str
    helps: bool = True


async def warm_up(executor: Executor, rules: Rules) -> None:
    from exploding_tui.coach import hints

    with suppress(ExecutorFailed):
        await executor.run(hints.warm_up, rules)


async def consult(
    executor: Executor, info: TableInfo, view: View, events: Events, in_notation: bool = False
) -> Reply:
    from exploding_tui.coach.hints import hint

    try:
        levels = [seat.bot for seat in info.seats]
        advice = await executor.run(hint, view, events, info.names, levels)
    except ExecutorFailed:
        return Reply("The coach could not be started.", helps=False)
    return Reply(f"Hint: {advice.move if in_notation else advice.advice}. {advice.reason}")
