"""A guest's process. The server starts this module, and it is not for running by hand."""

import gc
import os
import shutil
import signal
import socket
import sys
import traceback
from functools import partial
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from typing import NoReturn

import msgspec

from exploding_tui import ui
from exploding_tui.cli.plain.guest import run_plain_guest
from exploding_tui.net.guests.config import GuestConfig
from exploding_tui.net.guests.folders import HISTORY_BYTES
from exploding_tui.net.guests.packets import Inbox
from exploding_tui.storage.folders import Folders
from exploding_tui.ui.guest.app import run_screen_guest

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
    largest_file = 3 * HISTORY_BYTES  # a backstop, with room for the journal of a full history
    resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))
    _serve_one_guest()


def _serve_one_guest() -> NoReturn:
    """Until they leave, or the server closes its end."""
    config = _read_config()
    try:
        _run(config, Inbox(0, on_end=partial(_end, config)))
    except ConnectionError:
        pass
    except BaseException:
        traceback.print_exc()
    _end(config)


def _end(config: GuestConfig) -> NoReturn:
    """Every move is saved already, and a tidy exit would give up the guest's seat."""
    if not config.remembered:
        shutil.rmtree(config.folder, ignore_errors=True)
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)  # with the solver's process
    os._exit(0)


def _read_config() -> GuestConfig:
    """Unbuffered, since what follows it is for the app."""
    with open(0, "rb", buffering=0, closefd=False) as server:
        return msgspec.json.decode(server.readline(), type=GuestConfig)


def _run(config: GuestConfig, inbox: Inbox) -> None:
    for name in _TERMINAL_VARIABLES:
        os.environ.pop(name, None)
    os.environ.update(config.colours)
    folders = Folders(Path(config.folder), Path(config.folder), quota=HISTORY_BYTES)
    (run_plain_guest if config.via == "lines" else run_screen_guest)(config, folders, inbox)


if __name__ == "__main__":
    if sys.platform == "win32":
        import_module("numpy")  # which hangs there once a thread is reading standard input
        _serve_one_guest()
    else:
        _fork_each_guest()
