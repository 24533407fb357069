"""The app as it runs in a real terminal, with its signals and Ctrl+Z."""

import gc
import sys

from rich.console import RenderableType
from textual import constants
from textual.binding import Binding
from textual.driver import Driver

from exploding_tui.ui.app import ExplodingApp

if sys.platform != "win32":
    from exploding_tui.ui import posix

_SECONDS_TO_START = 1
"""`launch` turns the garbage collector off until the first frame has been drawn."""


class TerminalApp(ExplodingApp):
    BINDINGS = [Binding("ctrl+z", "suspend_process", priority=True, show=False)]

    def get_driver_class(self) -> type[Driver]:
        if sys.platform != "win32" and not constants.DRIVER:
            return posix.PosixDriver
        return super().get_driver_class()

    def on_mount(self) -> None:
        self.set_timer(_SECONDS_TO_START, gc.enable)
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
