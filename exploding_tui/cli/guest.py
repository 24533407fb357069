"""A guest's process. The server starts this module, and it is not for running by hand."""

import gc
import os
import select
import shutil
import signal
import socket
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from threading import Thread
from typing import NoReturn

import msgspec

from exploding_tui import ui
from exploding_tui.cli.plain.guest import visit_by_lines
from exploding_tui.net.guests.welcome import Welcome
from exploding_tui.storage.folders import Folders
from exploding_tui.ui.guest.launch import visit_on_screen

LARGEST_FILE = 10 << 20
_TERMINAL_VARIABLES = ("TERM", "COLORTERM", "NO_COLOR", "COLUMNS", "LINES", "ROWS")


def _fork_each_guest() -> None:
    """Standard input is a socket, on which the server sends a socket for each guest."""
    for module in walk_packages(ui.__path__, f"{ui.__name__}."):
        import_module(module.name)
    gc.freeze()  # a collection would touch every object, and so copy the pages that they share
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    control = socket.socket(fileno=os.dup(0))
    while sockets := socket.recv_fds(control, 1, 1)[1]:
        if os.fork() == 0:
            control.close()
            _become_a_guest(sockets[0])
        os.close(sockets[0])


def _become_a_guest(server: int) -> NoReturn:
    import resource

    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.setsid()
    for standard in (0, 1):
        os.dup2(server, standard)
    resource.setrlimit(resource.RLIMIT_FSIZE, (LARGEST_FILE, LARGEST_FILE))
    welcome = _read_welcome()

    def end_with_the_connection() -> None:
        hang_up = select.poll()
        hang_up.register(server, select.POLLHUP)
        hang_up.poll()
        _end(welcome)

    Thread(target=end_with_the_connection, daemon=True).start()
    try:
        _visit(welcome)
    except ConnectionError:
        pass
    except BaseException:
        traceback.print_exc()
    _end(welcome)


def _end(welcome: Welcome) -> NoReturn:
    """Every move is saved already. The signal takes the solver's process too."""
    _forget(welcome)
    os.killpg(0, signal.SIGKILL)
    os._exit(1)


def _forget(welcome: Welcome) -> None:
    if not welcome.remembered:
        shutil.rmtree(welcome.folder, ignore_errors=True)


def _read_welcome() -> Welcome:
    """Unbuffered, since what follows it is for the app."""
    with open(0, "rb", buffering=0, closefd=False) as server:
        return msgspec.json.decode(server.readline(), type=Welcome)


def _visit(welcome: Welcome) -> None:
    for name in _TERMINAL_VARIABLES:
        os.environ.pop(name, None)
    os.environ.update(welcome.colours)
    folders = Folders(Path(welcome.folder), Path(welcome.folder))
    if welcome.via != "lines":
        visit_on_screen(welcome, folders)
        return
    sys.stdin = open(0, encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
    sys.stdout = sys.stderr = open(1, "w", 1, encoding="utf-8", errors="replace")  # noqa: SIM115
    visit_by_lines(welcome, folders)


if __name__ == "__main__":
    if sys.platform == "win32":
        only_guest = _read_welcome()
        with suppress(OSError):
            _visit(only_guest)
        _forget(only_guest)
    else:
        _fork_each_guest()
