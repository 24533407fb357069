"""Running the app in a real terminal, and always handing the terminal back."""

import gc
import os
import sys
from collections.abc import Callable, Collection, Sequence

from rich.console import RenderableType
from textual import constants
from textual.binding import Binding
from textual.driver import Driver
from textual.message import Message

from exploding_tui.coach.executor import SubprocessExecutor
from exploding_tui.storage.folders import user_folders
from exploding_tui.storage.store import Store
from exploding_tui.ui.app import ExplodingApp
from exploding_tui.ui.kit.keys import check_keys

if sys.platform != "win32":
    from exploding_tui.ui import posix


class _TerminalApp(ExplodingApp):
    BINDINGS = [Binding("ctrl+z", "suspend_process", priority=True, show=False)]

    def get_driver_class(self) -> type[Driver]:
        if sys.platform != "win32" and not constants.DRIVER:
            return posix.PosixDriver
        return super().get_driver_class()

    def on_mount(self) -> None:
        if sys.platform != "win32":
            posix.handle_signals(self)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """A player who has remapped something to Ctrl+Z keeps that."""
        return action != "suspend_process" or not self.has_use_for("ctrl+z")

    def action_suspend_process(self) -> None:
        if sys.platform != "win32":
            posix.suspend(self)

    def panic(self, *renderables: RenderableType) -> None:
        """Textual sets no status when it is the input thread that crashes."""
        self.exit(return_code=1)
        super().panic(*renderables)


def launch(
    opening: Callable[[Store], Message] | None = None,
    custom_bots: Collection[str] = (),
    notices: Sequence[str] = (),
) -> None:
    """`opening` gives the request that the app starts with, in place of the menu."""
    if sys.stdout.isatty():
        for stale_size in ("COLUMNS", "LINES"):  # Textual would believe them over the terminal
            os.environ.pop(stale_size, None)
    with Store(user_folders(), check_keys) as store:
        store.notices += notices
        request = opening(store) if opening else None
        app = _TerminalApp(store, SubprocessExecutor(), request, custom_bots)
        gc.freeze()  # a sweep through all that was imported would hold up a key by 50 ms
        error = app.run()
    for notice in store.notices:  # again, because a quick exit hides a toast
        print(f"exploding-tui: {notice}", file=sys.stderr)
    if error:
        raise error
    if app.return_code:
        sys.exit(app.return_code)
