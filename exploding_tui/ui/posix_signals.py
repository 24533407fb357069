"""Leaving and suspending on Linux and macOS, with the terminal handed back each time."""

import asyncio
import os
import signal
import termios
from contextlib import suppress
from typing import Any

from textual.app import App

_ENDINGS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_GRACE_SECONDS = 3


def handle_signals(app: App[Any]) -> None:
    loop = asyncio.get_running_loop()

    def leave(number: int, _: object) -> None:
        # Drawing can block the loop for ever on a terminal that has gone. Every move is saved.
        signal.alarm(_GRACE_SECONDS)
        status = 0 if number == signal.SIGINT else 128 + number
        if not loop.is_closed():
            loop.call_soon_threadsafe(app.exit, None, status)

    for number in _ENDINGS:
        signal.signal(number, leave)
    loop.add_signal_handler(signal.SIGTSTP, app.call_later, app.action_suspend_process)
    signal.signal(signal.SIGCONT, signal.SIG_DFL)  # Textual's would start a second input thread


def suspend(app: App[Any]) -> None:
    """Stop the whole job, as the terminal would, and return once it is in the foreground again.

    Textual's way stops this process alone, and even where no shell could continue it.
    """
    with app.suspend():
        for number in (*_ENDINGS, signal.SIGTSTP):
            signal.signal(number, signal.SIG_DFL)
        os.killpg(os.getpgrp(), signal.SIGTSTP)
        with suppress(termios.error):
            termios.tcdrain(0)  # after `bg`, this stops the job again
        handle_signals(app)
    app.screen.refresh()
