"""Which hint a player gets, on the full screen and in the plain interface alike."""

from contextlib import suppress
from typing import NamedTuple

from exploding_tui.coach.executor import Executor, ExecutorFailed
from exploding_tui.engine import Rules, View
from exploding_tui.engine.events import Events
from exploding_tui.protocol.table import TableInfo
from exploding_tui.puzzles.catalogue import is_daily, puzzle_of


class Reply(NamedTuple):
    text: str
    helps: bool = True


def ready_reply(info: TableInfo, hints_on: bool) -> Reply | None:
    """What is said in place of the coach's advice, if anything is."""
    if is_daily(info.origin, info.label):
        return Reply("No hints in the Daily: it is scored on your own moves.", helps=False)
    if not info.hints:
        return Reply("The table's owner has switched hints off.", helps=False)
    if not hints_on:
        return Reply("Hints are switched off in the settings.", helps=False)
    if puzzle := puzzle_of(info.origin, info.label):  # a bot's advice could lose one
        return Reply(f"Hint: {puzzle.clue}")
    return None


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
