"""exploding-tui host"""

from contextlib import suppress
from typing import Any

import click
from msgspec.structs import replace

from exploding_tui.bots.roster import LEVELS
from exploding_tui.cli.listen_options import listen_options, listening, tell_who_carries_it
from exploding_tui.cli.options import (
    MODES_HELP,
    GameOptions,
    game_options,
    list_option,
    value_option,
)
from exploding_tui.cli.stored import open_store
from exploding_tui.cli.terminal import has_terminal, plain_option, warn
from exploding_tui.common.errors import BadInput, nearest, quoted
from exploding_tui.common.text import folded, parse_count, parse_seconds, parse_seed
from exploding_tui.engine.modes import MODES
from exploding_tui.match import lineup
from exploding_tui.match.online.codes import tidy_code
from exploding_tui.match.online.lobby import Lobby
from exploding_tui.net.client import hosting
from exploding_tui.protocol.evening import HIGHEST_SCORE, MOST_GAMES, Goal
from exploding_tui.protocol.room import LONGEST_CLOCK, Chair, Clocks
from exploding_tui.storage.store import Store

_MOST_LISTED = 8
_CLOCKS = ("nope", "turn", "away")
_LISTEN = ("host", "port", "ssh_port", "public_url")


@click.command("host", epilog=MODES_HELP)
@game_options
@list_option("--seats", metavar="LIST", help="Such as Ann,open,open,hard. open is for a guest.")
@value_option("--seed", metavar="S", help="For the first deal. The guests are told that you chose.")
@value_option("--nope-seconds", "nope", metavar="S", help="4 by default. 0 waits for everyone.")
@value_option(
    "--turn-seconds", "turn", metavar="S", help="Then a bot makes the move. Off by default."
)
@value_option(
    "--away-seconds", "away", metavar="S", help="Then a bot takes the seat. 45, or off for never."
)
@value_option("--games", metavar="N", help="How many the evening has. 3 by default, or off.")
@value_option("--first-to", metavar="N", help="In place of --games: the points that win it.")
@listen_options
@click.option(
    "--resume", is_flag=True, help="Reopen the last unfinished table, or the one with this code."
)
@plain_option
def command(
    resume: bool, plain: bool, share: bool, share_command: str | None, **given: Any
) -> None:
    """Open a table for friends to join."""
    by_lines = plain or not has_terminal()
    listen = [given.pop(flag) for flag in _LISTEN]
    with open_store(needs_games=False) as store:
        lobby, notes = _resumed(store, **given) if resume else (_new(store, by_lines, **given), [])
        lobby.listen = listening(lobby.listen, *listen)
        hello = hosting.owners_hello(store, lobby)
        if share := share or share_command is not None:
            told = tell_who_carries_it(store, share_command)
            warn(*told)
            notes += [] if by_lines else told
        one_game = by_lines and not lobby.is_an_evening
        manner = hosting.Manner(one_game, by_lines, share, share_command or "")
        with hosting.HostedTable(store, lobby, manner) as table:
            if by_lines:
                click.echo(table.link)
                warn(*notes)
            if by_lines and hello is None:
                _only_serve(table)
            elif by_lines and hello:
                from exploding_tui.cli.plain.online_game import host_plain

                host_plain(store, table, hello, stays=not one_game)
            else:
                from exploding_tui.ui.kit.requests import SitAt
                from exploding_tui.ui.launch import launch

                hello = hello or hosting.watchers_hello(store)
                launch(lambda _: SitAt(table.own_link, hello, hosting=True), notices=notes)


def _only_serve(table: hosting.HostedTable) -> None:
    with suppress(KeyboardInterrupt):
        ending = table.next_news(warn)
        if ending is None:
            raise BadInput("the table's server has stopped: `host --resume` carries on")
        click.echo(ending)


def _resumed(store: Store, mode: str | None, **given: Any) -> tuple[Lobby, list[str]]:
    """With what to say of the other tables. In the mode's place there may be a code or a link."""
    if any(value not in (None, ()) for value in given.values()) or folded(mode or "") in MODES:
        raise BadInput(
            "--resume keeps the table's game, seats, clocks and goal: leave those flags out"
        )
    unfinished, damaged = hosting.saved_tables(store)
    code = tidy_code((mode or "").lower().rpartition("/t/")[2])
    chosen = next((lobby for lobby in unfinished if code in ("", lobby.code)), None)
    others = [f"{t.code} ({hosting.describe_table(t)})" for t in unfinished if t is not chosen]
    choices = "; ".join(others[:_MOST_LISTED])
    if chosen:
        notes = [f"a table cannot be reopened: {why}" for why in damaged.values() if not code]
        if others and not code:
            notes.append(f"`host --resume CODE` reopens an older table: {choices}")
        return chosen, notes
    if code in damaged or (damaged and not code):
        why = damaged[code] if code else "; ".join(damaged.values())
        raise BadInput(f"the table cannot be reopened: {why}")
    if others:
        raise BadInput(f"no unfinished table has the code {quoted(mode)}: choose from {choices}")
    raise BadInput("there is no unfinished table: open one with `exploding-tui host`")


def _new(store: Store, by_lines: bool, seats: str | None, seed: str | None, **given: Any) -> Lobby:
    typed = {clock: value for clock in _CLOCKS if (value := given.pop(clock)) is not None}
    clocks = {k: parse_seconds(v, f"--{k}-seconds", LONGEST_CLOCK) for k, v in typed.items()}
    goal = _goal(given.pop("games"), given.pop("first_to"))
    chairs = None if seats is None else _chairs(seats)
    choices = GameOptions(**given).choices(len(chairs) if chairs else None, default_mode="party")
    lobby = hosting.new_lobby(store, choices, chairs, only_serves=by_lines)
    lobby.clocks = replace(Clocks(), **clocks)
    if folded(typed.get("away", "")) == "off":
        lobby.clocks = replace(lobby.clocks, away=Clocks().away, away_off=True)
    lobby.goal, lobby.is_an_evening = goal or lobby.goal, goal is not None
    lobby.first_seed = seed and parse_seed(seed)
    return lobby


def _goal(games: str | None, first_to: str | None) -> Goal | None:
    if games is not None and first_to is not None:
        raise BadInput("an evening ends by --games or by --first-to: choose one")
    if first_to is not None:
        return Goal(points=parse_count(first_to, "--first-to", 1, HIGHEST_SCORE))
    if games is None:
        return None
    return Goal(0 if folded(games) == "off" else parse_count(games, "--games", 1, MOST_GAMES))


def _chairs(text: str) -> list[Chair]:
    chairs = []
    for seat in lineup.parse_seats(text):
        if seat.bot and seat.bot not in LEVELS:
            raise BadInput(
                f"a table's server loads no code: leave a seat open for {quoted(seat.bot)}, "
                "and seat it with `exploding-tui join LINK --bot`"
            )
        is_person = not seat.bot and folded(seat.name) != "open"
        chairs.append(
            Chair(seat.name)
            if is_person
            else Chair(bot=seat.bot, rival=(seat.bot and seat.name) or None)
        )
        if is_person and (meant := nearest(seat.name, ("open", *LEVELS), cutoff=0.75)):
            warn(f"{quoted(seat.name)} is seated as a person; did you mean '{meant}'?")
    if sum(chair.person is not None for chair in chairs) > 1:
        raise BadInput("only one person sits at the host's keyboard: write open for each guest")
    return chairs
