"""Who is connected to an online table, and what follows from that."""

from collections.abc import Collection
from contextlib import suppress
from typing import Literal

from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import folded
from exploding_tui.match.lineup import label_of
from exploding_tui.match.online.dealing import offer_to
from exploding_tui.match.online.game import Connection
from exploding_tui.match.online.host import Attendance
from exploding_tui.match.online.lobby import Lobby, Member
from exploding_tui.protocol.evening import Evening
from exploding_tui.protocol.room import Endpoints, Person, RoomState, SeatClaim
from exploding_tui.protocol.wire import Hello

Absence = Literal["said so", "quiet line"]
"""Why someone who is connected counts as away."""


class Presence:
    def __init__(self, lobby: Lobby, doors: Endpoints) -> None:
        self.connections: dict[Member, Connection] = {}
        self.claims: dict[Member, Member] = {}
        """For each asker, the player whose seat they want."""
        self.absences: dict[Member, set[Absence]] = {}
        self._lobby = lobby
        self.doors = doors

    @property
    def here(self) -> list[Member]:
        return [member for member in self.connections if not self.absences.get(member)]

    def admit(self, hello: Hello, names_in_play: list[str]) -> Member:
        """A name alone never opens a hand: its bearer only watches. Raises TurnedAway."""
        lobby = self._lobby
        for member in list(lobby.members):
            has_a_stake = member.name in lobby.scorers or (lobby.playing and member.bets)
            is_back = folded(member.name) == folded(hello.name)
            is_idle = lobby.only_watches(member) and (is_back or not has_a_stake)
            if member not in self.connections and is_idle and not lobby.locked:
                lobby.forget_but_keep_their_games(member)
        namesake = self.namesake(hello)
        if namesake in self.connections and not lobby.full and not lobby.playing:
            namesake = None  # two people who share a name
        return lobby.admit(hello, names_in_play, claims_a_seat=namesake is not None)

    def namesake(self, hello: Hello) -> Member | None:
        """The player whom this may be, on another device."""
        with suppress(BadInput):
            member = self._lobby.named(hello.name)
            if not (hello.watch or hello.bot) and self._lobby.has_a_seat(member):
                return member
        return None

    def drop_idle_claims(self) -> None:
        for asker, wanted in list(self.claims.items()):
            if wanted not in self._lobby.members or not self._lobby.has_a_seat(wanted):
                del self.claims[asker]

    def attendance(self, guests_seats: list[int], alive: Collection[int]) -> Attendance:
        """A table waits for its people only while one of them is still in the game."""
        lobby, here = self._lobby, self.here
        players = {seat: m for m in lobby.members if not m.left and (seat := lobby.seat_of(m))}
        people = [member for member in players.values() if not member.bot] or players.values()
        all_away = any(seat in alive for seat in players) and all(m not in here for m in people)
        owner_is_here = any(member.name == lobby.owner for member in here)
        return Attendance(
            away=[seat for seat, member in players.items() if member not in here],
            stood_in=[s for s in guests_seats if s not in players or players[s].stood_in],
            deserted=all_away and not (owner_is_here and all(m.stood_in for m in people)),
        )

    def state_for(
        self, you: Member, evening: Evening, may_step_in: bool, may_take_it_back: bool
    ) -> RoomState:
        def drafts(member: Member) -> bool:
            return bool(offer := offer_to(lobby, member)) and member.drafted not in offer

        lobby, rules, here = self._lobby, self._lobby.rules, self.here
        offer = offer_to(lobby, you)
        shown = [m for m in lobby.members if m in self.connections or not lobby.only_watches(m)]
        is_owner, host = you.name == lobby.owner, lobby.host
        claims = self.claims.items() if is_owner else ()
        return RoomState(
            code=lobby.code,
            doors=self.doors,
            you=you.name,
            owner=lobby.owner,
            people=tuple(
                Person(m.name, m.bot, m not in here, m.stood_in or m.left, m.portrait, drafts(m))
                for m in shown
            ),
            chairs=tuple(lobby.chairs),
            label=label_of(rules, lobby.label),
            choices=lobby.choices,
            rules=rules,
            clocks=lobby.clocks,
            hints=lobby.hints,
            locked=lobby.locked,
            listed=lobby.listed,
            deal_chosen=lobby.first_seed is not None and not lobby.winners,
            games=lobby.games,
            playing=lobby.playing,
            winners=tuple(lobby.winners),
            asking_for=self.claims[you].name if you in self.claims else None,
            claims=tuple(SeatClaim(asker.name, wanted.name) for asker, wanted in claims),
            host=host.name if host else None,
            may_step_in=may_step_in,
            may_take_it_back=may_take_it_back,
            players=tuple(member.name for member in lobby.members if lobby.seat_of(member)),
            removed=tuple(member.name for member in lobby.removed_members) if is_owner else (),
            evening=evening,
            house=lobby.house,
            waiting=tuple(member.name for member in lobby.waiting(self.connections)),
            bets=tuple(you.bets) if lobby.playing else (),
            offer=offer,
            drafted=you.drafted if you.drafted in offer else None,
        )
