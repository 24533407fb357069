"""exploding-tui resume"""

import click

from exploding_tui.cli.options import list_option
from exploding_tui.cli.plain.local_game import play_plain
from exploding_tui.cli.stored import open_store, parse_game_id
from exploding_tui.cli.terminal import has_terminal, plain_option
from exploding_tui.common.errors import BadInput
from exploding_tui.match.bot_players import check_bots
from exploding_tui.match.lineup import parse_seats
from exploding_tui.storage.store import Store


@click.command("resume")
@click.argument("game_id", required=False, metavar="[ID]")
@list_option("--seats", metavar="LIST", help="Name the game's custom bots again.")
@plain_option
def command(game_id: str | None, seats: str | None, plain: bool) -> None:
    """Go on with the last unfinished game, or with game ID."""
    bots = [] if seats is None else [seat.bot for seat in parse_seats(seats) if seat.bot]
    with open_store() as store:
        number = _last_unfinished(store) if game_id is None else parse_game_id(game_id)
        game = store.games.open(number)
        if game.over:
            raise BadInput(f"game {number} is over: watch it from History in the menu")
        check_bots(game.record.seats, bots)
        if plain or not has_terminal():
            play_plain(store, game, bots)
            return
    from exploding_tui.ui.kit.requests import Resume
    from exploding_tui.ui.launch import launch

    launch(lambda _: Resume(number), custom_bots=bots)


def _last_unfinished(store: Store) -> int:
    if last := store.games.last_unfinished():
        return last.id
    raise BadInput("there is no unfinished game: start one with `exploding-tui play`")
