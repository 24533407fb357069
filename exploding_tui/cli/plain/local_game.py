"""A game on this machine, by lines."""

import asyncio
from collections.abc import Collection
from datetime import date

import click

from exploding_tui.cli.plain.client import Left, PlainClient
from exploding_tui.cli.plain.keyboard import Keyboard
from exploding_tui.cli.plain.puzzle_words import ending_lines
from exploding_tui.cli.plain.shared_terminal import SharedTerminalClient
from exploding_tui.cli.terminal import warn
from exploding_tui.coach.executor import SubprocessExecutor
from exploding_tui.coach.reviews import review_game
from exploding_tui.coach.verdicts import describe_accuracy, describe_review
from exploding_tui.common.errors import printable
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import last_state
from exploding_tui.match.local import LocalTable
from exploding_tui.narration.narrator import Narrator
from exploding_tui.narration.story import story
from exploding_tui.play import daily
from exploding_tui.protocol.table import Viewer
from exploding_tui.puzzles.attempts import RatedGame
from exploding_tui.puzzles.catalogue import puzzle_of
from exploding_tui.storage.games import SavedGame
from exploding_tui.storage.store import Store


def play_plain(
    store: Store,
    game: SavedGame,
    custom_bots: Collection[str],
    how_to_resume: str = "`exploding-tui resume` goes on from here.",
) -> None:
    executor = SubprocessExecutor()
    table = LocalTable(RatedGame(game, store.key_values), executor, custom_bots)

    async def play() -> Record:
        keyboard, info = Keyboard(), table.info
        has_secrets = keyboard.is_a_terminal and len(info.mine) > 1 and info.rules.holdable
        client = SharedTerminalClient if has_secrets else PlainClient
        try:
            return await client(table, keyboard, store.settings.values, executor).play()
        finally:
            await executor.close()

    store.on_notice = lambda: warn(*store.take_notices())
    store.on_notice()
    try:
        record = asyncio.run(play())
    except (Left, KeyboardInterrupt):
        saved = f" {how_to_resume}" if store.database.saving and game.has_moves else ""
        click.echo(f"You left the game.{saved}")
    else:
        if puzzle := puzzle_of(record.origin, record.label):
            click.echo("\n".join(ending_lines(puzzle, record, store)))
        else:
            tell_the_ending(record, table.info.you, store)


def tell_the_ending(record: Record, you: Viewer, store: Store | None = None) -> None:
    """With a store, a daily attempt is scored."""
    rules = last_state(record).rules
    has_choices = set(rules.holdable) - {"defuse"}
    review = review_game(record) if rules.solo and has_choices else None
    blameless = 1 if review and not review.mistakes else None
    lines = [passage.told(blameless) for passage in story(record, Narrator(record.names, you))]
    if review:
        lines += describe_review(review)
    if review and store and record.origin == "daily":
        day = date.fromisoformat(record.seed)
        daily.note_score(day, store, review)
        lines += [f"Daily · {describe_accuracy(review)}", daily.share_line(day, store)]
    click.echo("\n".join([*lines, f"Seed: {printable(record.seed)}"]))
