"""Running the app in a real terminal, and always handing the terminal back."""

import asyncio
import signal
import sys
from collections.abc import Callable, Collection, Sequence

from textual.message import Message

from exploding_tui.coach.thinker import SubprocessThinker
from exploding_tui.storage.folders import Folders, user_folders
from exploding_tui.storage.store import Store
from exploding_tui.ui.app import ExplodingApp
from exploding_tui.ui.kit.keys import check_keys

_GRACE_SECONDS = 3


class _TerminalApp(ExplodingApp):
    def on_mount(self) -> None:
        _exit_on_signals(self)


def launch(
    opening: Callable[[Store], Message] | None = None,
    custom_bots: Collection[str] = (),
    notices: Sequence[str] = (),
    folders: Folders | None = None,
) -> None:
    """`opening` gives the request that the app starts with, in place of the menu."""
    with Store(folders or user_folders(), check_keys) as store:
        store.notices += notices
        request = opening(store) if opening else None
        app = _TerminalApp(store, SubprocessThinker(), request, custom_bots)
        error = app.run()
    for notice in store.notices:  # again, because a quick exit hides a toast
        print(f"exploding-tui: {notice}", file=sys.stderr)
    if error:
        raise error
    if app.return_code:
        sys.exit(app.return_code)


def _exit_on_signals(app: ExplodingApp) -> None:
    if sys.platform == "win32":
        return

    def leave(number: int) -> None:
        # Tidying up can block for ever on a terminal that has gone. Every move is already saved.
        signal.alarm(_GRACE_SECONDS)
        app.exit(return_code=0 if number == signal.SIGINT else 128 + number)

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, leave, number)
