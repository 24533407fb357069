"""A game on this machine, by lines."""

import asyncio
from collections.abc import Collection

import click

from exploding_tui.cli.plain.client import Left, PlainClient
from exploding_tui.cli.plain.keyboard import Keyboard
from exploding_tui.cli.plain.shared_terminal import SharedTerminalClient
from exploding_tui.cli.review import print_review
from exploding_tui.cli.terminal import warn
from exploding_tui.coach.executor import SubprocessExecutor
from exploding_tui.coach.reviews import review_game
from exploding_tui.coach.verdicts import describe_review
from exploding_tui.common.errors import printable
from exploding_tui.common.text import folded
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import last_state
from exploding_tui.narration.narrator import Narrator
from exploding_tui.narration.story import story
from exploding_tui.play.kinds import kind_of, open_table
from exploding_tui.play.weak_spots import note_lessons
from exploding_tui.protocol.table import Viewer
from exploding_tui.storage.games import SavedGame
from exploding_tui.storage.store import Store


def play_plain(
    store: Store,
    game: SavedGame,
    custom_bots: Collection[str],
    how_to_resume: str = "`exploding-tui resume` goes on from here.",
) -> None:
    try:
        while True:
            record = play_to_the_end(store, game, custom_bots)
            kind = kind_of(record)
            if lines := kind.ending_lines(store, record):
                click.echo("\n".join(lines))
            else:
                people = record.people
                tell_the_ending(record, people[0] if len(people) == 1 else None, store)
            again = kind.rematch(record) if kind.offers_another_try(store, record) else None
            if not (again and _wants_another_try()):
                return
            game = kind.begin(store, again)
    except (Left, KeyboardInterrupt):
        saved = f" {how_to_resume}" if store.database.saving and game.has_moves else ""
        click.echo(f"You left the game.{saved}")


def _wants_another_try() -> bool:
    click.echo("Type y to try again, or anything else to stop.")
    return folded(asyncio.run(Keyboard().line()) or "") in ("y", "yes", "again")


def play_to_the_end(store: Store, game: SavedGame, custom_bots: Collection[str]) -> Record:
    """Raises Left if the player goes first."""
    executor = SubprocessExecutor()
    table = open_table(store, game, executor, custom_bots)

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
    return asyncio.run(play())


def tell_the_ending(
    record: Record, you: Viewer, store: Store | None = None, is_a_bot: bool = False
) -> None:
    """With a store, the review's lessons are noted for the statistics."""
    rules = last_state(record).rules
    if rules.solo:
        seat = 1 if set(rules.holdable) - {"defuse"} else None  # or there was nothing to decide
    else:
        seat = None if is_a_bot else you
    review = review_game(record, seat) if seat else None
    blameless = seat if review and not review.mistakes else None
    for passage in story(record, Narrator(record.names, you)):
        click.echo(passage.told(blameless))
    if review and rules.solo:
        for line in describe_review(review):
            click.echo(line)
    elif review:
        print_review(review, record)
    if review and store:
        note_lessons(store, record, review)
    click.echo(f"Seed: {printable(record.seed)}")
