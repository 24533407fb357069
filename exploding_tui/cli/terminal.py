"""What the commands share about their terminal."""

import json
import os
import sys

import click

plain_option = click.option("--plain", is_flag=True, help="Lines of text, not the full screen.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def has_terminal() -> bool:
    """Without one on both sides, Textual would spin at full speed."""
    streams = (sys.stdin, sys.stdout)
    return all(s and s.isatty() for s in streams) and os.environ.get("TERM") != "dumb"


def warn(*messages: str) -> None:
    for message in messages:
        click.echo(f"exploding-tui: {message}", err=True)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, ensure_ascii=False))


def print_table(rows: list[list[str]]) -> None:
    from rich.cells import cell_len, set_cell_size

    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(set_cell_size, row, widths)).rstrip())
