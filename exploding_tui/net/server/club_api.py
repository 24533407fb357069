"""A club's list of tables, and opening a new one, over HTTP."""

import msgspec
from aiohttp import web

from exploding_tui.common.errors import BadInput, printable
from exploding_tui.common.text import folded, parse_name
from exploding_tui.engine.modes import Choices
from exploding_tui.match.lineup import label_of
from exploding_tui.match.online.club import Club
from exploding_tui.match.online.codes import new_code
from exploding_tui.match.online.lobby import Lobby, Member, key_of, online_rules
from exploding_tui.net.server.limits import PerAddress
from exploding_tui.net.server.requests import RequestFilter
from exploding_tui.protocol.evening import USUAL_GOAL
from exploding_tui.protocol.room import Chair, Listing, NewTable, Opened

_FIRST_GAME = Choices(mode="party")


class ClubApi:
    def __init__(self, requests: RequestFilter, club: Club) -> None:
        self._requests = requests
        self._club = club
        self._openings = PerAddress(burst=20, rate=1 / 30)

    def routes(self) -> list[web.AbstractRouteDef]:
        return [web.get("/tables", self._list), web.post("/tables", self._open)]

    async def _list(self, _: web.Request) -> web.Response:
        lobbies = (room.lobby for room in self._club.rooms.values())
        return _json([_listing(lobby) for lobby in lobbies if lobby.listed and not lobby.locked])

    async def _open(self, request: web.Request) -> web.Response:
        if not self._openings.spend(self._requests.address_of(request)):
            raise web.HTTPTooManyRequests(text="too many new tables from your address: try later")
        try:
            wish = msgspec.json.decode(await request.read(), type=NewTable)
            name = parse_name("Player" if folded(wish.name) == "you" else wish.name)
            chairs = [Chair(name), *[Chair()] * (online_rules(_FIRST_GAME).players - 1)]
            lobby = Lobby(code=new_code(), choices=_FIRST_GAME, chairs=chairs, listed=wish.listed)
            lobby.members, lobby.owner = [Member(name, key_of(wish.token))], name
            lobby.goal = USUAL_GOAL
            self._club.open_table(lobby)
        except (msgspec.MsgspecError, UnicodeError, BadInput) as error:
            raise web.HTTPBadRequest(text=printable(str(error))) from error
        return _json(Opened(lobby.code))


def _listing(lobby: Lobby) -> Listing:
    return Listing(
        code=lobby.code,
        label=label_of(lobby.rules, lobby.label),
        people=tuple(chair.person for chair in lobby.chairs if chair.person),
        open_seats=sum(chair.open for chair in lobby.chairs),
        playing=lobby.playing,
    )


def _json(value: object) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), content_type="application/json")
