"""exploding-tui history"""

from datetime import UTC, datetime

import click

from exploding_tui.cli.stored import open_store
from exploding_tui.cli.terminal import json_option, print_json, print_table
from exploding_tui.play.history import HISTORY_COLUMNS, history_row
from exploding_tui.storage.summaries import Summary


@click.command("history")
@json_option
def command(as_json: bool) -> None:
    """List every stored game, newest first."""
    with open_store() as store:
        games = store.games.all()
    if as_json:
        print_json([_entry(game) for game in games])
    elif games:
        print_table([list(HISTORY_COLUMNS), *map(history_row, games)])
    else:
        click.echo("No games yet.")


def _entry(game: Summary) -> dict[str, object]:
    return {
        "id": game.id,
        "started": datetime.fromtimestamp(game.started, UTC).isoformat(timespec="seconds"),
        "mode": game.label,
        "origin": game.origin,
        "seats": [{"name": seat.name, "bot": seat.bot} for seat in game.seats],
        "moves": game.moves,
        "over": bool(game.over),
        "winner": game.winner,
        "result": game.result,
    }
