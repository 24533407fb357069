"""The command line: one module a command."""

from exploding_tui.cli.root import main

__all__ = ["main"]
