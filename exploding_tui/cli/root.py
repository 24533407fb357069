"""The `exploding-tui` command, and how it ends."""

import gc
import io
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn, cast

import click

from exploding_tui import __version__
from exploding_tui.cli.terminal import has_terminal
from exploding_tui.common.errors import BadInput, printable, reason, unknown

_COMMANDS = (
    *("play", "campaign", "puzzle", "host", "join", "high-card", "odds", "simulate", "replay"),
    *("review", "resume", "history", "stats", "export", "serve", "tournament"),
)
_OBJECTS_BETWEEN_COLLECTIONS = 30_000
"""Starting up makes many objects and little garbage. Sweeping less often saves a tenth."""


class _LazyGroup(click.Group):
    """Imports only the command that was asked for, so that the first frame comes sooner."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name.startswith("-"):
            return None
        name = cmd_name.strip().lower().replace("_", "-")
        if name not in _COMMANDS:
            raise BadInput(unknown("command", cmd_name, _COMMANDS))
        module = import_module(f"{__package__}.{name.replace('-', '_')}")
        return cast(click.Command, module.command)


@click.group(
    cls=_LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "token_normalize_func": str.lower},
)
@click.version_option(__version__, prog_name="exploding-tui", message="%(prog)s %(version)s")
@click.pass_context
def root(context: click.Context) -> None:
    """Draw cards, dodge the explosive, spend your defuses.

    With no command, it opens the menu.
    """
    if context.invoked_subcommand:
        return
    if has_terminal():
        from exploding_tui.ui.launch import launch

        launch()
    else:
        from exploding_tui.cli.play import command

        command.invoke(command.make_context("play", [], context))


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run the command line, then exit: with 0, or with 2 after bad input."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.closed:
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        # On Windows, click would expand a seed or a name such as * into file names.
        root.main(arguments, "exploding-tui", standalone_mode=False, windows_expand_args=False)
    except (click.Abort, KeyboardInterrupt):
        pass
    except BadInput as error:
        _report_any_crash(error)
        _fail(str(error))
    except OSError as error:
        _fail(f"cannot go on: {reason(error)}")
    except click.ClickException as error:
        _fail(f"{error.format_message()} See --help.")
    sys.exit(0)


def _report_any_crash(error: BadInput) -> None:
    from exploding_tui.bots.protocol import BotError
    from exploding_tui.cli.crashes import report_crash

    if isinstance(error, BotError):
        report_crash(error)


def _fail(message: str) -> NoReturn:
    click.echo(f"exploding-tui: {printable(message)}", err=True)
    sys.exit(2)
