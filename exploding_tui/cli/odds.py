"""exploding-tui odds"""

from typing import Any

import click
import msgspec

from exploding_tui.cli.options import MODES_HELP, GameOptions, game_options
from exploding_tui.cli.terminal import json_option, print_json
from exploding_tui.coach.odds import odds, simulated_by


@click.command("odds", epilog=MODES_HELP)
@game_options
@json_option
def command(as_json: bool, **game: Any) -> None:
    """Print the chance of winning a game."""
    rules = GameOptions(**game).rules()
    result = odds(rules)
    if as_json:
        print_json(msgspec.to_builtins(result))
    elif result.exact:
        click.echo(f"Chance of winning: {result} (exact).")
    else:
        place = "" if rules.solo else " in seat 1, against normal bots"
        who = f"the {simulated_by(rules)} bot{place}"
        click.echo(f"Estimated chance of winning: {result}, played by {who}.")
