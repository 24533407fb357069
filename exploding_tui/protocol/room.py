"""An online table between and around its games, and what a club says of its tables."""

from math import inf
from typing import Annotated, Literal

from msgspec import Meta, Struct

from exploding_tui.engine.modes import Choices
from exploding_tui.engine.rules import Rules
from exploding_tui.protocol.evening import Bet, Evening, House

LONGEST_CLOCK = 3600
Seconds = Annotated[float, Meta(ge=0, le=LONGEST_CLOCK)]


class Clocks(Struct, frozen=True):
    nope: Seconds = 4.0
    """How long a Nope round lasts. 0 waits for everyone."""
    turn: Seconds = 0.0
    """After this long a bot makes a player's move. 0 waits for ever."""
    away: Seconds = 45.0
    """After the table has waited this long for someone who is away, a bot plays for them."""
    away_off: bool = False
    """No bot does so unless it is told to."""

    @property
    def away_limit(self) -> float:
        return inf if self.away_off else self.away


class Chair(Struct, frozen=True, omit_defaults=True):
    """A seat in the next game. It is open if it has neither a person nor a bot."""

    person: str | None = None
    bot: str | None = None
    """One of the host's own levels."""
    rival: str | None = None
    """The character whom that bot is to play."""

    @property
    def open(self) -> bool:
        return self.person is None and self.bot is None


class Person(Struct, frozen=True):
    name: str
    bot: str | None = None
    """Set for a bot that thinks on a guest's machine."""
    away: bool = False
    stood_in: bool = False
    """A bot is playing their seat."""
    portrait: str | None = None
    drafting: bool = False
    """They have yet to choose their charm for the next game."""


class SeatClaim(Struct, frozen=True):
    """Someone on a new device says that a seat is theirs."""

    asker: str
    wanted: str


class Endpoints(Struct, frozen=True):
    """The ways in."""

    addresses: tuple[str, ...]
    """Such as http://192.168.1.20:8765, the likeliest first."""
    ssh_port: int | None = None
    ssh_alias: str | None = None
    """For ssh's HostKeyAlias, so that another host who had this address is no clash."""
    proxied: bool = False
    """The first address is a proxy's, which carries no SSH."""
    sharing: Literal["off", "starting", "on"] = "off"
    """While it is on, the first address is a tunnel's."""


class RoomState(Struct, frozen=True, kw_only=True, tag="room"):
    """Sent whole, after every change."""

    code: str
    doors: Endpoints
    you: str
    owner: str | None
    people: tuple[Person, ...]
    """Everyone at the table. Those without a chair are watching."""
    chairs: tuple[Chair, ...]
    label: str
    choices: Choices
    rules: Rules
    clocks: Clocks
    hints: bool
    locked: bool
    listed: bool
    deal_chosen: bool
    """The host chose the first game's seed, and so could know its cards."""
    games: int
    """How many have begun."""
    playing: bool
    winners: tuple[str, ...]
    claims: tuple[SeatClaim, ...]
    """Only the owner is told these."""
    asking_for: str | None
    """The player whose seat you have claimed."""
    host: str | None = None
    """The person on whose machine the table runs, if they are at it."""
    may_step_in: bool = False
    """The table has stood still, so you may deal, have a bot move, or take over as the owner."""
    may_take_it_back: bool = False
    """You may take over at any time: you are the host, or it has just been taken from you."""
    players: tuple[str, ...] = ()
    """The people with a seat in the game that is being played."""
    removed: tuple[str, ...] = ()
    """Only the owner is told these."""
    evening: Evening = Evening()
    house: House = House()
    waiting: tuple[str, ...] = ()
    """Those who wait for a seat, the next first."""
    bets: tuple[Bet, ...] = ()
    """Your own, on the game that is being played."""
    offer: tuple[str, ...] = ()
    """The charms that you may draft for the next game."""
    drafted: str | None = None

    @property
    def links(self) -> tuple[str, ...]:
        return tuple(f"{address}/t/{self.code}" for address in self.doors.addresses)

    @property
    def mine(self) -> bool:
        return self.you == self.owner

    @property
    def has_a_seat(self) -> bool:
        """Whether you have one, in this game or the next."""
        return self.you in (*self.seated, *self.players)

    @property
    def may_deal(self) -> bool:
        return self.mine or self.may_step_in

    @property
    def may_take_over(self) -> bool:
        return self.may_step_in or self.may_take_it_back

    @property
    def may_end_the_series(self) -> bool:
        return self.you == (self.host or self.owner) and self.games > 0 and not self.playing

    @property
    def seated(self) -> tuple[str, ...]:
        return tuple(chair.person for chair in self.chairs if chair.person)

    @property
    def watchers(self) -> tuple[str, ...]:
        """Someone who has left a game has no chair either, but a bot still plays for them."""
        return tuple(p.name for p in self.people if not (p.name in self.seated or p.stood_in))

    def person(self, name: str) -> Person | None:
        return next((person for person in self.people if person.name == name), None)


class Listing(Struct, frozen=True, kw_only=True):
    code: str
    label: str
    people: tuple[str, ...]
    open_seats: int = 0
    playing: bool = False


class NewTable(Struct, frozen=True):
    """Whoever then says hello with this token owns it."""

    name: str
    token: Annotated[str, Meta(min_length=16, max_length=128)]
    listed: bool = False


class Opened(Struct, frozen=True):
    code: str
