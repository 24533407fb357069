"""A table's next game: who sits where, and the house rules that are laid over it."""

from exploding_tui.bots.roster import DEFAULT_LEVEL
from exploding_tui.engine.modes import Choices, resolve
from exploding_tui.engine.record import Record, Seat
from exploding_tui.match.lineup import new_record
from exploding_tui.match.online import house as house_rules
from exploding_tui.match.online.lobby import Lobby, Member
from exploding_tui.narration.characters import (
    cast_for,
)
from exploding_tui.protocol.room import Chair


def deal(lobby: Lobby) -> Record:
    """The next game, in which the next chair begins. Each chair takes its own rules along."""
    wanted = [(c.bot or DEFAULT_LEVEL, c.rival) for c in lobby.chairs if not c.person]
    bots = iter(cast_for(wanted, [member.name for member in lobby.members]))
    seats = []
    for chair in lobby.chairs:
        if chair.person:
            seats.append(Seat(chair.person, lobby.named(chair.person).bot, remote=True))
        else:
            seats.append(next(bots))
    first = lobby.games % len(seats)
    order = [*range(first, len(seats)), *range(first)]
    rules = resolve(_with_the_house_rules(lobby).reseated([at + 1 for at in order]))
    seed = None if lobby.games else lobby.first_seed
    label = lobby.label or (f"Quick {rules.mode}" if lobby.house.quick else "")
    return new_record(rules, tuple(seats[at] for at in order), seed, label)


def offer_to(lobby: Lobby, member: Member) -> tuple[str, ...]:
    """The charms that they may draft for the next game."""
    if lobby.house.charms != "drafted" or lobby.playing or not lobby.has_chair(member):
        return ()
    return _charms_for(lobby, lobby.chairs.index(Chair(member.name)))


def _with_the_house_rules(lobby: Lobby) -> Choices:
    choices = house_rules.quickened(lobby.choices) if lobby.house.quick else lobby.choices
    if lobby.house.charms == "off":
        return choices
    drafted = {member.name: member.drafted for member in lobby.members}
    charms = []
    for at, chair in enumerate(lobby.chairs):
        offer, wanted = _charms_for(lobby, at), drafted.get(chair.person or "")
        charms.append(wanted if wanted and wanted in offer else offer[0])
    return house_rules.with_a_charm_each(choices, charms)


def _charms_for(lobby: Lobby, chair: int) -> tuple[str, ...]:
    return house_rules.charms_on_offer(lobby.rules, f"{lobby.charm_seed}/{lobby.games}/{chair}")
