"""exploding-tui high-card"""

import secrets

import click

from exploding_tui.cli.options import list_option, value_option
from exploding_tui.cli.terminal import has_terminal, plain_option
from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import parse_seed
from exploding_tui.high_card.cards import parse_deck
from exploding_tui.high_card.game import DEFAULT_PLAYERS, parse_players, shuffle_deck, transcript


@click.command("high-card")
@list_option("--players", metavar="LIST", help="2 to 52 names, such as Joe,Bill,Jim.")
@value_option("--seed", metavar="S", help="Any text. The same seed gives the same shuffle.")
@value_option("--deck", metavar="CARDS", help='All 52 cards, top first, such as "QC 10C ...".')
@plain_option
def command(players: str | None, seed: str | None, deck: str | None, plain: bool) -> None:
    """Deal one card each; the highest wins."""
    if seed is not None and deck is not None:
        raise BadInput("--seed and --deck both set the order of the cards: choose one")
    names = None if players is None else parse_players(players)
    seed = secrets.token_hex(8) if seed is None else parse_seed(seed)
    cards = shuffle_deck(seed) if deck is None else parse_deck(deck)
    if plain or not has_terminal():
        click.echo("\n".join(transcript(names or DEFAULT_PLAYERS, cards)))
    else:
        from exploding_tui.ui.kit.requests import PlayHighCard
        from exploding_tui.ui.launch import launch

        launch(lambda _: PlayHighCard(names, seed, cards))
