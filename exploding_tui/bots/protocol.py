"""What a bot is, and how one is asked for a move."""

from collections.abc import Sequence
from random import Random
from typing import Protocol

from exploding_tui.bots.custom import is_ctrl_c
from exploding_tui.common.errors import BadInput, printable, quoted
from exploding_tui.engine.events import AnyEvent
from exploding_tui.engine.moves import Move
from exploding_tui.engine.views import View


class Bot(Protocol):
    """A class with this method and no required arguments. Each seat of each game gets its own."""

    def choose(self, view: View, events: Sequence[AnyEvent], rng: Random) -> Move:
        """Pick one of `view.legal`, given all that this seat has seen since the deal."""


class BotError(BadInput):
    """A bot could not be loaded, raised an error or chose an illegal move."""


def describe_failure(error: BaseException) -> str:
    return printable(f"{type(error).__name__}: {error}".removesuffix(": "))[:200]


def ask_bot(
    bot: Bot, view: View, events: Sequence[AnyEvent], bot_seed: str, move_number: int
) -> Move:
    """The generator depends only on the move, so that a resumed game goes on the same way."""
    rng = Random(f"{bot_seed}/{view.seat}/{move_number}")
    try:
        move = bot.choose(view, events, rng)
    except BaseException as error:
        if is_ctrl_c(error):
            raise
        raise BotError(f"{_who(bot, view)} raised {describe_failure(error)}") from error
    if not isinstance(move, Move) or move not in view.legal:
        raise BotError(
            f"{_who(bot, view)} chose the illegal move {quoted(move)}: "
            "return one of the Move objects in view.legal"
        )
    return view.legal[view.legal.index(move)]


def _who(bot: Bot, view: View) -> str:
    return f"the bot {type(bot).__module__}:{type(bot).__qualname__} in seat {view.seat}"
