"""Who wears which portrait at a table. No two seats have the same."""

from exploding_tui.common.errors import BadInput
from exploding_tui.common.portraits import PORTRAITS
from exploding_tui.common.text import parse_word
from exploding_tui.match.online.lobby import Lobby, Member
from exploding_tui.narration.faces import spare_portrait


def offer_portrait(lobby: Lobby, member: Member, wanted: str | None) -> None:
    """On arriving or sitting down, a person gets the one that they want, or else a spare."""
    taken = _wearers(lobby, member)
    if not member.bot:
        is_free = wanted in PORTRAITS and wanted not in taken
        member.portrait = wanted if is_free else spare_portrait(member.name, taken)


def choose_portrait(lobby: Lobby, member: Member, typed: str) -> None:
    portrait = parse_word(typed, PORTRAITS, "portrait")
    if lobby.seat_of(member):
        raise BadInput("a game is being played")
    if wearer := _wearers(lobby, member).get(portrait):
        raise BadInput(f"{wearer} has that portrait")
    member.portrait = portrait


def _wearers(lobby: Lobby, besides: Member) -> dict[str, str]:
    others = (m for m in lobby.members if m is not besides and lobby.has_a_seat(m))
    return {member.portrait: member.name for member in others if member.portrait}
