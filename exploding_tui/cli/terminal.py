"""What the commands share about their terminal."""

import os
import sys

import click

from exploding_tui.common.errors import printable
from exploding_tui.common.text import json_text

plain_option = click.option("--plain", is_flag=True, help="Lines of text, not the full screen.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def has_terminal() -> bool:
    """Without one on both sides, Textual would spin at full speed."""
    streams = (sys.stdin, sys.stdout)
    return all(s and s.isatty() for s in streams) and os.environ.get("TERM") != "dumb"


def clear_screen() -> None:
    """And its scrollback, which `click.clear` leaves. Where nothing can clear, lines scroll."""
    click.echo("\x1b[H\x1b[2J\x1b[3J" if has_terminal() else "\n" * 200, nl=False)


def warn(*messages: str) -> None:
    for message in messages:
        click.echo(f"exploding-tui: {printable(message)}", err=True)


def print_json(value: object) -> None:
    click.echo(json_text(value))


def print_table(rows: list[list[str]]) -> None:
    from rich.cells import cell_len, set_cell_size

    rows = [list(map(printable, row)) for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(set_cell_size, row, widths)).rstrip())
