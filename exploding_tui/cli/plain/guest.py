"""A guest who has come by SSH without a terminal."""

import asyncio
import secrets

import click

from exploding_tui.cli.plain.local_game import play_plain
from exploding_tui.cli.plain.shared_game import join_plain
from exploding_tui.cli.terminal import warn
from exploding_tui.common.errors import BadInput
from exploding_tui.engine import make_rules
from exploding_tui.host import lineup
from exploding_tui.narration.room import describe_listing
from exploding_tui.net.club_client import ClubClient
from exploding_tui.net.guests.welcome import Welcome
from exploding_tui.net.joining import hello_for, last_name_at
from exploding_tui.storage.folders import Folders
from exploding_tui.storage.store import Store


def visit_by_lines(welcome: Welcome, folders: Folders) -> None:
    club = ClubClient(welcome.server, welcome.guest_pass)
    with Store(folders) as store:
        try:
            if welcome.code:
                link, name = club.link_to(welcome.code), store.settings.values.name
                if name == "You":
                    name = last_name_at(store, link) or f"Guest {10 + secrets.randbelow(90)}"
                join_plain(store, link, hello_for(store, link, name))
            else:
                _play_alone(store, club)
        except BadInput as error:
            warn(str(error))


def _play_alone(store: Store, club: ClubClient) -> None:
    for listing in asyncio.run(club.tables()):
        click.echo(f"Log in as {listing.code} for {describe_listing(listing)}")
    if unfinished := store.games.last_unfinished():
        game = store.games.open(unfinished.id)
    else:
        rules, name = make_rules("party"), store.settings.values.name
        seats = lineup.take_seats(lineup.default_seats(rules.players, name), name)
        game = store.games.begin(lineup.new_record(rules, seats))
    play_plain(store, game, (), how_to_resume="Log in again to go on from here.")
