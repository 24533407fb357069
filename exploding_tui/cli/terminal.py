"""What the commands share about their terminal."""

import os
import sys
from collections import Counter
from collections.abc import Generator
from contextlib import closing, suppress
from typing import TypeVar

import click

from exploding_tui.common.errors import printable
from exploding_tui.common.text import json_text

T = TypeVar("T")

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


def tallied(batches: Generator[Counter[T], None, None], total: int) -> Counter[T]:
    """Their sum, with a progress bar. After Ctrl+C, it is the sum so far."""
    tally = Counter[T]()
    hidden = not (sys.stderr and sys.stderr.isatty())
    bar = click.progressbar(range(total), file=sys.stderr, show_pos=True, hidden=hidden)
    with suppress(KeyboardInterrupt), closing(batches), bar:
        for batch in batches:
            tally += batch
            bar.update(batch.total())
    return tally


def print_json(value: object) -> None:
    click.echo(json_text(value))


def print_table(rows: list[list[str]]) -> None:
    from rich.cells import cell_len, set_cell_size

    rows = [list(map(printable, row)) for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(set_cell_size, row, widths)).rstrip())
