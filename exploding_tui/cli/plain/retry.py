"""Trying each mistake again, by lines."""

import asyncio
from contextlib import suppress

import click
from msgspec.structs import replace

from exploding_tui.analysis.review import Review
from exploding_tui.cli.plain.client import Left, PlainClient
from exploding_tui.cli.plain.keyboard import Keyboard
from exploding_tui.cli.stored import open_store
from exploding_tui.coach.executor import SubprocessExecutor
from exploding_tui.engine.record import Record
from exploding_tui.play.retry import RetryTable, marking, task


def retry_by_lines(record: Record, review: Review) -> None:
    with open_store(needs_games=False) as store:
        settings = replace(store.settings.values, hints=False)
    slips, found = review.dearest_first, 0
    with suppress(Left, KeyboardInterrupt):
        for number, slip in enumerate(slips, 1):
            click.echo(f"Mistake {number} of {len(slips)}. {task(slip)}")
            table = RetryTable(record, review.seat, slip, None)
            client = PlainClient(table, Keyboard(), settings, SubprocessExecutor())
            is_right, words = marking(slip, asyncio.run(client.play()).moves[-1])
            found += is_right
            click.echo(f"{words} {slip.advice}\n")
    click.echo(f"You put {found} of {len(slips)} right." if slips else "There were no mistakes.")
