"""The planner at a table: when it plays, and keeping its speed from betraying a Nope."""

import asyncio
from collections import deque
from collections.abc import Sequence
from time import perf_counter

from exploding_tui.analysis.outlook import could_be_noped
from exploding_tui.bots.learned import knows
from exploding_tui.bots.protocol import Bot, ask_bot
from exploding_tui.bots.roster import NETWORKS
from exploding_tui.engine import AnyEvent, Move, Rules, View

NOPE_SECONDS = 0.2
_SPARE = 1.25


def plans(level: str, rules: Rules) -> bool:
    """Whether the planner makes this level's moves."""
    return level == "planner" or (level in NETWORKS and not rules.solo and not knows(rules))


def timed_move(
    bot: Bot, view: View, events: Sequence[AnyEvent], bot_seed: str, move_number: int
) -> tuple[Move, float]:
    start = perf_counter()
    return ask_bot(bot, view, events, bot_seed, move_number), perf_counter() - start


class NopeDelay:
    """A pass takes no thought without a Nope, so all answers in a Nope round are made as slow.

    On a slow machine, the delay grows to cover the longest of the last few thoughts.
    """

    def __init__(self) -> None:
        self._thoughts: deque[float] = deque(maxlen=10)

    async def after(self, view: View, seconds_thought: float) -> None:
        if view.phase == "nope" and could_be_noped(view):
            delay = max([NOPE_SECONDS, *(_SPARE * seconds for seconds in self._thoughts)])
            await asyncio.sleep(delay - seconds_thought)
        if len(view.legal) > 1:
            self._thoughts.append(seconds_thought)
