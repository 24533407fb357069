"""What a bot is, how one is asked for a move, and keeping a custom one off the terminal."""

import importlib
import io
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stdout
from itertools import dropwhile
from pathlib import Path
from random import Random
from typing import NoReturn, Protocol

from exploding_tui.common.errors import BadInput, printable, quoted
from exploding_tui.engine.events import AnyEvent
from exploding_tui.engine.moves import Move
from exploding_tui.engine.record import Record
from exploding_tui.engine.views import View


class _CtrlC(KeyboardInterrupt):
    """The user's own, as against one that a bot raises."""


def is_ctrl_c(error: BaseException) -> bool:
    if not isinstance(error, KeyboardInterrupt) or not _in_main_thread():
        return False
    return isinstance(error, _CtrlC) or signal.getsignal(signal.SIGINT) is not _interrupt


@contextmanager
def without_input() -> Iterator[None]:
    """`input()` raises EOFError, where it would wait for ever or take the player's keys."""
    stdin, sys.stdin = sys.stdin, io.StringIO()
    try:
        yield
    finally:
        sys.stdin = stdin


@contextmanager
def kept_from_the_terminal() -> Iterator[None]:
    """There is no input, and all that is printed goes to stderr, so no report is spoiled."""
    with without_input(), redirect_stdout(sys.stderr), ExitStack() as undo:
        if sys.__stdout__ and sys.__stderr__:  # a library or a child process writes to these
            sys.__stdout__.flush()
            undo.callback(os.close, real := os.dup(1))
            undo.callback(os.dup2, real, 1)
            undo.callback(sys.__stdout__.flush)
            os.dup2(2, 1)
        if _in_main_thread() and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            undo.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, _interrupt))
        yield


def _in_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()


def _interrupt(*_: object) -> NoReturn:
    raise _CtrlC


class Bot(Protocol):
    """A class with this method and no required arguments. Each seat of each game gets its own."""

    def choose(self, view: View, events: Sequence[AnyEvent], rng: Random) -> Move:
        """Pick one of `view.legal`, given all that this seat has seen since the deal."""


class BotError(BadInput):
    """A bot could not be loaded, raised an error or chose an illegal move."""

    def __init__(self, message: str, cause: BaseException | None = None) -> None:
        super().__init__(message)
        self.trace = _traceback_of_the_bots_code(cause) if cause else []
        self.record: Record | None = None
        """The game up to the move that it did not make, where that is known."""


def _traceback_of_the_bots_code(error: BaseException) -> list[str]:
    """From the first frame that is not ours. Nothing, if there is none."""
    import traceback

    report, ours = (
        traceback.TracebackException.from_exception(error),
        str(Path(__file__).parents[1]),
    )
    is_ours = (ours + os.sep, "<frozen", str(Path(importlib.__file__).parent))
    report.stack[:] = dropwhile(lambda frame: frame.filename.startswith(is_ours), report.stack)
    is_news = report.stack or isinstance(error, SyntaxError)
    return "".join(report.format()).splitlines() if is_news else []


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
        raise BotError(f"{_who(bot, view)} raised {describe_failure(error)}", error) from error
    if not isinstance(move, Move) or move not in view.legal:
        raise BotError(
            f"{_who(bot, view)} chose the illegal move {quoted(move)}: "
            "return one of the Move objects in view.legal"
        )
    return view.legal[view.legal.index(move)]


def _who(bot: Bot, view: View) -> str:
    return f"the bot {type(bot).__module__}:{type(bot).__qualname__} in seat {view.seat}"
