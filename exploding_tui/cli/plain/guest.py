"""A guest who has come by SSH without a terminal."""

import asyncio
import os
import secrets
import sys
from collections.abc import Callable
from threading import Thread

import click

from exploding_tui.cli.plain.campaign import play_by_lines
from exploding_tui.cli.plain.local_game import play_plain
from exploding_tui.cli.plain.online_game import join_plain
from exploding_tui.cli.terminal import warn
from exploding_tui.common.errors import BadInput
from exploding_tui.engine import make_rules
from exploding_tui.match import lineup
from exploding_tui.narration.room import describe_listing
from exploding_tui.net.client.club_client import ClubClient
from exploding_tui.net.client.joining import (
    collect_endings,
    hello_for,
    last_name_at,
    returning_hello,
)
from exploding_tui.net.client.table_client import TableClient
from exploding_tui.net.guests.config import GuestConfig
from exploding_tui.net.guests.packets import Inbox, unpack
from exploding_tui.net.links import Link
from exploding_tui.play.campaign.saving import Campaign
from exploding_tui.storage.folders import Folders
from exploding_tui.storage.store import Store


class _Input:
    """What the server sends: typing goes to a pipe, and word of the guest's line to the table."""

    def __init__(self, inbox: Inbox) -> None:
        self.typed, self._pipe = os.pipe()
        self._set_away: Callable[[bool], object] = lambda _: None
        Thread(target=self._sort, args=(inbox,), daemon=True).start()

    def report_to(self, client: TableClient) -> None:
        loop = asyncio.get_running_loop()
        self._set_away = lambda away: loop.call_soon_threadsafe(client.set_away, away)

    def _sort(self, inbox: Inbox) -> None:
        for packet in filter(None, inbox):
            match unpack(packet):
                case bytes(typed):
                    os.write(self._pipe, typed)
                case {"type": "away", "away": bool(away)}:
                    self._set_away(away)
                case {"type": "end of input"}:
                    os.close(self._pipe)


def run_plain_guest(config: GuestConfig, folders: Folders, inbox: Inbox) -> None:
    sent = _Input(inbox)
    sys.stdin = os.fdopen(sent.typed, encoding="utf-8", errors="replace")
    sys.stdout = sys.stderr = open(1, "w", 1, encoding="utf-8", errors="replace")  # noqa: SIM115
    club = ClubClient(config.server, config.guest_pass)
    with Store(folders) as store:
        store.time_zone = config.zone
        try:
            if config.club:
                asyncio.run(collect_endings(store, club.link_to("")))
            if config.code:
                link = club.link_to(config.code)
                hello = returning_hello(store, link) or hello_for(store, link, _name(store, link))
                join_plain(store, link, hello, sent.report_to)
            elif config.campaign:
                _play_the_campaign(store)
            else:
                _play_alone(store, club)
        except BadInput as error:
            warn(str(error))


def _name(store: Store, link: Link) -> str:
    if (name := store.settings.values.name) != "You":
        return name
    return last_name_at(store, link) or f"Guest {10 + secrets.randbelow(90)}"


def _play_the_campaign(store: Store) -> None:
    campaign = Campaign(store)
    if not campaign.run or campaign.run.over:
        campaign.start()
    play_by_lines(store, campaign, how_to_resume="Log in again to go on from here.")


def _play_alone(store: Store, club: ClubClient) -> None:
    for listing in asyncio.run(club.tables()):
        click.echo(f"Log in as {listing.code} for {describe_listing(listing)}")
    click.echo("Log in as campaign for a run of duels.")
    if unfinished := store.games.last_unfinished():
        game = store.games.open(unfinished.id)
    else:
        rules, name = make_rules("party"), store.settings.values.name
        seats = lineup.take_seats(lineup.default_seats(rules.players, name), name)
        game = store.games.begin(lineup.new_record(rules, seats))
    play_plain(store, game, (), how_to_resume="Log in again to go on from here.")
