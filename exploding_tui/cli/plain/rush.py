"""A rush of puzzles, by lines."""

import asyncio
from contextlib import suppress

import click
from msgspec.structs import replace

from exploding_tui.cli.plain.client import Left, PlainClient
from exploding_tui.cli.plain.keyboard import Keyboard
from exploding_tui.coach.executor import SubprocessExecutor
from exploding_tui.play.rush import RULES, Rush
from exploding_tui.storage.store import Store


def rush_by_lines(store: Store) -> None:
    rush, executor = Rush(store.key_values), SubprocessExecutor()

    async def play() -> None:
        keyboard, settings = Keyboard(), replace(store.settings.values, hints=False)
        try:
            async with asyncio.timeout(rush.seconds_left):
                while not rush.is_over:
                    client = PlainClient(rush.table(executor), keyboard, settings, executor)
                    before = rush.solved
                    rush.note(await client.play())
                    click.echo(
                        f"{'Solved!' if rush.solved > before else 'Missed.'} {rush.standing()}\n"
                    )
        finally:
            await executor.close()

    click.echo(f"{RULES}\n")
    try:
        with suppress(TimeoutError):
            asyncio.run(play())
    except (Left, KeyboardInterrupt):
        click.echo(f"You left the rush, with {rush.solved} solved.")
    else:
        click.echo(rush.outcome())
