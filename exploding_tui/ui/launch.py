"""Running the app in a real terminal, and always handing the terminal back."""

import gc
import os
import sys
from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING

from exploding_tui.coach.executor import SubprocessExecutor
from exploding_tui.storage.folders import user_folders
from exploding_tui.storage.store import Store

if TYPE_CHECKING:
    from textual.message import Message


def launch(
    opening: Callable[[Store], "Message"] | None = None,
    custom_bots: Collection[str] = (),
    notices: Sequence[str] = (),
) -> None:
    """`opening` gives the request that the app starts with, in place of the menu."""
    gc.disable()  # starting makes many objects and little garbage: the app turns it on again
    from exploding_tui.ui.kit.keys import check_keys
    from exploding_tui.ui.terminal_app import TerminalApp

    if sys.stdout.isatty():
        for stale_size in ("COLUMNS", "LINES"):  # Textual would believe them over the terminal
            os.environ.pop(stale_size, None)
    with Store(user_folders(), check_keys) as store:
        store.notices += notices
        request = opening(store) if opening else None
        app = TerminalApp(store, SubprocessExecutor(), request, custom_bots)
        gc.freeze()  # a sweep through all that was imported would hold up a key by 50 ms
        error = app.run()
    for notice in store.notices:  # again, because a quick exit hides a toast
        print(f"exploding-tui: {notice}", file=sys.stderr)
    if error:
        raise error
    if app.return_code:
        sys.exit(app.return_code)
