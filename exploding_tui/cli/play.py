"""exploding-tui play"""

from typing import Any

import click

from exploding_tui.bots.roster import make_bot
from exploding_tui.cli.options import (
    MODES_HELP,
    GameOptions,
    game_options,
    list_option,
    value_option,
)
from exploding_tui.cli.terminal import has_terminal, plain_option, warn
from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import parse_seed
from exploding_tui.engine.modes import DAILY_MODE, DEFAULT_MODE
from exploding_tui.match import lineup
from exploding_tui.storage.games import SavedGame
from exploding_tui.storage.store import Store


@click.command("play", epilog=MODES_HELP)
@game_options
@list_option(
    "--seats",
    metavar="LIST",
    help="Such as Ann,hard,level4,@otto. A bot is a level, a @rival or module:Class.",
)
@value_option("--seed", metavar="S", help="Any text. The same seed deals the same game.")
@click.option("--daily", is_flag=True, help="Use today's date as the seed.")
@plain_option
def command(seats: str | None, seed: str | None, daily: bool, plain: bool, **game: Any) -> None:
    """Play a game of Exploding."""
    if daily and seed is not None:
        raise BadInput("--seed and --daily both set the seed: choose one")
    seed = seed and parse_seed(seed)
    named = () if seats is None else lineup.parse_seats(seats)
    rules = GameOptions(**game).rules(len(named) or None, DAILY_MODE if daily else DEFAULT_MODE)
    bots = [seat.bot for seat in named if seat.bot]
    for bot in bots:
        make_bot(bot)
    lineup.take_seats(named, "")
    warnings = lineup.near_misses(named)
    warn(*warnings)

    def begin(store: Store) -> SavedGame:
        name = store.settings.values.name
        seated = lineup.take_seats(named or lineup.default_seats(rules.players, name), name)
        chosen = str(store.today()) if daily else seed
        return store.games.begin(lineup.new_record(rules, seated, chosen))

    if plain or not has_terminal():
        from exploding_tui.cli.plain.local_game import play_plain
        from exploding_tui.cli.stored import open_store

        with open_store(needs_games=False) as store:
            play_plain(store, begin(store), bots)
    else:
        from exploding_tui.ui.kit.requests import Play
        from exploding_tui.ui.launch import launch

        launch(lambda store: Play(begin(store)), custom_bots=bots, notices=warnings)
