"""exploding-tui export"""

import click

from exploding_tui.cli.stored import open_store, parse_game_id
from exploding_tui.common.errors import BadInput
from exploding_tui.engine.replay import is_finished
from exploding_tui.play.kinds import kind_of
from exploding_tui.storage.game_file import dump_game


@click.command("export")
@click.argument("game_id", metavar="ID")
@click.option("--reveal", is_flag=True, help="Export an unfinished game, making it practice.")
def command(game_id: str, reveal: bool) -> None:
    """Print a stored game as a game file."""
    number = parse_game_id(game_id)
    with open_store() as store:
        record = store.games.open(number).record
        if not is_finished(record):
            kind = kind_of(record)
            if kind.why_secret:
                raise BadInput(f"game {number} stays secret until it is over: {kind.why_secret}")
            if not reveal:
                raise BadInput(
                    f"game {number} is unfinished, and its file shows every hidden card: "
                    "add --reveal, which makes it a practice game"
                )
            if not kind.reveal(store, number):
                raise BadInput(f"game {number} cannot be marked as practice, so it stays secret")
    click.echo(dump_game(record))
