"""Linux and macOS: a driver that survives real terminals, and leaving or suspending cleanly."""

import asyncio
import os
import signal
import socket
import sys
import termios
from contextlib import suppress
from copy import copy
from pathlib import Path
from select import select
from threading import Thread
from typing import Any

from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

from exploding_tui.common.stray_bytes import StrayByteFilter
from exploding_tui.ui.kit.window_title import WindowTitle

_PAUSE_SECONDS = 0.1


class PosixDriver(LinuxDriver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        # Textual draws on the stderr that it finds here, which may be redirected.
        stderr, sys.__stderr__ = sys.__stderr__, sys.__stdout__  # type: ignore[misc]
        super().__init__(app, **options)
        sys.__stderr__ = stderr  # type: ignore[misc]
        self._title = WindowTitle(app, self.write)

    def stop_application_mode(self) -> None:
        self._title.show("")
        super().stop_application_mode()

    def run_input_thread(self) -> None:
        """Textual's own loop, run by a twin that reads the filtered input."""
        source, sink = socket.socketpair()
        relay = Thread(target=self._relay, args=(sink,), name="input-filter")
        relay.start()
        twin = copy(self)
        twin.fileno = source.fileno()
        twin.process_message = self.process_message  # type: ignore[method-assign]
        try:
            LinuxDriver.run_input_thread(twin)
        finally:
            source.close()
            relay.join()
            sink.close()

    def _relay(self, sink: socket.socket) -> None:
        """Until the other end of the sink, or the terminal, is closed."""
        strays = StrayByteFilter()
        while True:
            patience = _PAUSE_SECONDS if strays.unfinished else None
            ready, _, _ = select([self.fileno, sink.fileno()], [], [], patience)
            if sink.fileno() in ready:
                return
            if not ready:
                strays.give_up()
            elif data := _read(self.fileno):
                with suppress(ConnectionError):
                    sink.sendall(strays.feed(data).encode())
            else:
                _hang_up()
                return


def _read(terminal: int) -> bytes:
    """Nothing, once it has been closed."""
    try:
        return os.read(terminal, 4096)
    except OSError:
        return b""


def _hang_up() -> None:
    """The system sends SIGHUP only to the terminal's own session, which `setsid` or `su` leaves."""
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 1)  # so that the last frames can still be written
    os.kill(os.getpid(), signal.SIGHUP)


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
