"""exploding-tui join"""

import asyncio

import click
from msgspec.structs import replace

from exploding_tui.bots.roster import make_bot, parse_bot
from exploding_tui.cli.options import value_option
from exploding_tui.cli.stored import open_store
from exploding_tui.cli.terminal import has_terminal, plain_option
from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import parse_name
from exploding_tui.narration.room import describe_listing
from exploding_tui.net.client.club_client import ClubClient
from exploding_tui.net.client.joining import hello_for
from exploding_tui.net.links import is_bare_address, parse_address, parse_link


@click.command("join")
@click.argument("words", nargs=-1, required=True, metavar="LINK")
@value_option("--name", metavar="N", help="What the others call you.")
@click.option("--watch", is_flag=True, help="Take no seat.")
@value_option("--bot", metavar="BOT", help="Seat a level, such as hard, or module:Class.")
@click.option("--stay", is_flag=True, help="With --plain or --bot, play on after each game.")
@plain_option
def command(
    words: tuple[str, ...], name: str | None, watch: bool, bot: str | None, stay: bool, plain: bool
) -> None:
    """Sit at a friend's table, or see a club's tables."""
    typed = " ".join(words)
    name = None if name is None else parse_name(name)
    if is_bare_address(typed) and bot is None:
        _visit_club(ClubClient(parse_address(typed, "a link")), name, plain or not has_terminal())
        return
    link = parse_link(typed)
    if bot is not None:
        if watch:
            raise BadInput("a bot takes a seat, and --watch takes none: choose one")
        from exploding_tui.cli.plain.online_game import join_as_bot

        bot = parse_bot(bot)
        with open_store(needs_games=False) as store:
            join_as_bot(store, link, name, bot, make_bot(bot), stay)
    elif plain or not has_terminal():
        from exploding_tui.cli.plain.online_game import join_plain

        with open_store(needs_games=False) as store:
            hello = replace(hello_for(store, link, name, watch), or_watch=stay)
            join_plain(store, link, hello, stays=stay)
    else:
        from exploding_tui.ui.kit.requests import SitAt
        from exploding_tui.ui.launch import launch

        launch(
            lambda store: SitAt(link, replace(hello_for(store, link, name, watch), or_watch=True))
        )


def _visit_club(club: ClubClient, name: str | None, by_lines: bool) -> None:
    listings = asyncio.run(club.tables())
    if by_lines:
        lines = [f"{club.link_to(each.code)}  {describe_listing(each)}" for each in listings]
        click.echo("\n".join(lines) or "No table is listed at this club just now.")
    else:
        from exploding_tui.ui.kit.requests import VisitClub
        from exploding_tui.ui.launch import launch

        launch(lambda _: VisitClub(club, name))
