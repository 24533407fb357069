"""Keeping somebody else's code away from the terminal."""

import io
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from typing import NoReturn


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
