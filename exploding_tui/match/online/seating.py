"""Taking turns to sit, when there are more people than seats."""

from collections.abc import Collection

from exploding_tui.common.errors import BadInput
from exploding_tui.match.online.lobby import Lobby, Member
from exploding_tui.match.online.portraits import offer_portrait
from exploding_tui.protocol.room import Chair


def set_waiting(lobby: Lobby, member: Member, is_waiting: bool) -> None:
    """One who stops waiting between games also gives up any chair that they have."""
    if not is_waiting:
        lobby.queue = [key for key in lobby.queue if key != member.key]
        lobby.unseat(member)
    elif lobby.has_chair(member):
        raise BadInput("you have a seat already")
    else:
        lobby.join_the_queue(member)


def fill_open_chairs(lobby: Lobby, here: Collection[Member]) -> None:
    for member in lobby.waiting(here):
        if not lobby.full:
            _sit(lobby, member)


def take_turns(lobby: Lobby, here: Collection[Member]) -> None:
    """After a game. A bot's chair goes first, then that of whoever has played the most in a row.

    Among those, one who is away stands up first, and then whoever did worst.
    """
    last = {part.name: part.points or 0 for part in lobby.results[-1]}
    players = [member for member in lobby.members if lobby.has_chair(member)]
    players = [member for member in players if lobby.games in member.seats]
    players.sort(key=lambda m: (-_games_in_a_row(lobby, m), m in here, last.get(m.name, 0)))
    for member in lobby.waiting(here):
        bots = [at for at, chair in enumerate(lobby.chairs) if chair.bot]
        if lobby.full and bots:
            lobby.chairs[bots[-1]] = Chair()
        elif lobby.full and players:
            lobby.unseat(standing_up := players.pop(0))
            lobby.join_the_queue(standing_up)
        if not lobby.full:
            _sit(lobby, member)


def _sit(lobby: Lobby, member: Member) -> None:
    lobby.sit(member)
    offer_portrait(lobby, member, member.portrait)


def _games_in_a_row(lobby: Lobby, member: Member) -> int:
    return next(n for n in range(lobby.games + 1) if lobby.games - n not in member.seats)
