"""What a shared table remembers: its people, its chairs and its next game. It is saved whole."""

from hashlib import sha256
from itertools import count
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.bots.roster import DEFAULT_LEVEL, LEVELS
from exploding_tui.common.errors import BadInput, counted, quoted, unknown
from exploding_tui.common.text import folded, parse_name
from exploding_tui.engine import Rules
from exploding_tui.engine.modes import DEFAULT_MODE, Choices, mode_for, resolve
from exploding_tui.engine.record import Record, Seat
from exploding_tui.host.lineup import new_record
from exploding_tui.host.listen import Listen
from exploding_tui.narration.characters import character_at, character_name
from exploding_tui.protocol.room import Chair, Clocks
from exploding_tui.protocol.wire import Hello, TurnedAway

MOST_PEOPLE = 40
_MOST_REMOVED = 100


class Member(Struct, eq=False):
    name: str
    key: str
    """A hash of their token."""
    bot: str | None = None
    seats: dict[int, int] = {}
    """Their seat in each game, by its number."""
    stood_in: bool = False
    left: bool = False
    """They said so, but their token still opens their seat until the game ends."""
    noted: int = 0
    """The last game whose ending they are known to have."""
    portrait: str | None = None


class Lobby(Struct, kw_only=True):
    format: Literal[1] = 1
    code: str
    choices: Choices
    label: str = ""
    chairs: list[Chair]
    members: list[Member] = []
    owner: str | None = None
    listen: Listen = Listen()
    clocks: Clocks = Clocks()
    pace: str = "normal"
    hints: bool = True
    locked: bool = False
    listed: bool = False
    starts_when_full: bool = False
    first_seed: str | None = None
    removed: list[str] = []
    games: int = 0
    playing: bool = False
    winners: list[str] = []
    ended: bool = False
    left_early: dict[int, dict[str, int]] = {}
    """By game, the key and the seat of each who went before its end. It waits for their return."""

    @property
    def rules(self) -> Rules:
        return resolve(self.choices)

    @property
    def full(self) -> bool:
        return not any(chair.open for chair in self.chairs)

    @property
    def has_played_its_one_game(self) -> bool:
        return self.starts_when_full and bool(self.winners)

    @property
    def everyone_has_the_result(self) -> bool:
        return all(m.noted == self.games for m in self.members if self.games in m.seats)

    @property
    def unfinished(self) -> bool:
        """Whether `host --resume` has anything to reopen, if only to hand out the last result."""
        return not (self.ended or (self.has_played_its_one_game and self.everyone_has_the_result))

    def holder_of(self, token: str) -> Member | None:
        key = key_of(token)
        return next((member for member in self.members if member.key == key), None)

    def named(self, name: str) -> Member:
        for member in self.members:
            if folded(member.name) == folded(name):
                return member
        raise BadInput(f"nobody here is called {quoted(name)}")

    def seat_of(self, member: Member) -> int | None:
        """In the game that is being played."""
        return member.seats.get(self.games) if self.playing else None

    def has_chair(self, member: Member) -> bool:
        return Chair(member.name) in self.chairs

    def has_a_seat(self, member: Member) -> bool:
        """In this game or the next."""
        return self.has_chair(member) or self.seat_of(member) is not None

    def only_watches(self, member: Member) -> bool:
        return not (self.has_a_seat(member) or member.name == self.owner)

    def welcome_back(self, member: Member) -> None:
        if member.left and not self.full:
            self.sit(member)
        member.left = member.stood_in = False

    def admit(self, hello: Hello, taken: list[str], watching: bool) -> Member:
        """A newcomer. `taken` are names that are in use besides the members'."""
        if key_of(hello.token) in self.removed:
            raise TurnedAway("removed", "the owner has removed you from this table")
        if self.locked:
            raise TurnedAway("locked", "this table is locked: ask its owner to unlock it")
        if len(self.members) >= MOST_PEOPLE:
            raise TurnedAway("full", f"this table is full, with {MOST_PEOPLE} people: try later")
        watching = watching or (self.full and hello.or_watch)
        if self.full and not watching:
            raise TurnedAway(
                "full", "this table is full: ask its owner for a seat, or join with --watch"
            )
        name = _name_for(hello, [*taken, *(member.name for member in self.members)])
        bot = hello.bot and parse_name(hello.bot.rpartition(":")[2][:20])
        key = key_of(hello.token)
        seats = {game: gone.pop(key) for game, gone in self.left_early.items() if key in gone}
        self.members.append(Member(name, key, bot or None, seats))
        if not watching:
            self.sit(self.members[-1])
        return self.members[-1]

    def sit(self, member: Member) -> None:
        if self.has_chair(member):
            raise BadInput("you have a seat already")
        if self.full:
            raise BadInput("no seat is open")
        self.chairs[self.chairs.index(Chair())] = Chair(member.name)
        if self.owner is None and not member.bot:
            self.owner = member.name

    def unseat(self, member: Member) -> None:
        self.chairs = [Chair() if c.person == member.name else c for c in self.chairs]

    def remove(self, member: Member) -> None:
        self.removed = [*self.removed, member.key][-_MOST_REMOVED:]
        self.forget(member)

    def forget(self, member: Member) -> None:
        self.unseat(member)
        self.members.remove(member)

    def set_chair(self, number: int, bot: str | None) -> None:
        if not 1 <= number <= len(self.chairs):
            raise BadInput(f"the seats run from 1 to {len(self.chairs)}")
        if bot is not None and bot not in LEVELS:
            raise BadInput(unknown("bot", bot, LEVELS))
        if person := self.chairs[number - 1].person:
            raise BadInput(f"{person} sits there")
        self.chairs[number - 1] = Chair(bot=bot)

    def set_game(self, choices: Choices, label: str) -> None:
        """Chairs are added open. Open ones are taken away first, then bots', from the end."""
        players = shared_rules(choices).players
        people = sum(chair.person is not None for chair in self.chairs)
        if people > players:
            raise BadInput(f"that game seats {players}, and {counted(people, 'player')} sit here")
        self.choices, self.label = choices, label and parse_name(label)
        self.chairs += [Chair()] * (players - len(self.chairs))
        while len(self.chairs) > players:
            spare = [at for at, chair in enumerate(self.chairs) if chair.person is None]
            del self.chairs[max(spare, key=lambda at: (self.chairs[at].open, at))]

    def deal(self) -> Record:
        """The next game, in which the next chair begins."""
        names = [member.name for member in self.members]
        seats = []
        for chair in self.chairs:
            if chair.person:
                seats.append(Seat(chair.person, self.named(chair.person).bot, remote=True))
            else:
                names.append(character_name(level := chair.bot or DEFAULT_LEVEL, names))
                seats.append(Seat(names[-1], level))
        first = self.games % len(seats)
        seats = seats[first:] + seats[:first]
        seed = None if self.games else self.first_seed
        record = new_record(self.rules, tuple(seats), seed, self.label)
        self.games, self.playing = self.games + 1, True
        for number, seat in enumerate(seats, 1):
            if seat.remote:
                self.named(seat.name).seats[self.games] = number
        return record

    def end_game(self, winner: str) -> None:
        self.playing = False
        self.winners.append(winner)
        for member in list(self.members):
            member.stood_in = False
            if member.left:
                self.left_early.setdefault(self.games, {})[member.key] = member.seats[self.games]
                self.forget(member)


def key_of(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def shared_rules(choices: Choices) -> Rules:
    rules = resolve(choices)
    if rules.solo:
        raise BadInput("a table takes at least 2 players")
    return rules


def with_company(choices: Choices) -> Choices:
    """A game that is solo unless told otherwise gets a second seat."""
    alone = mode_for(choices.mode or DEFAULT_MODE, choices.players).solo and not choices.players
    return replace(choices, players=2) if alone else choices


def _name_for(hello: Hello, taken: list[str]) -> str:
    """Nobody is "You" to anyone else, and a guest's bot plays a character who is free."""
    name, used = parse_name(hello.name), {folded(other) for other in taken}
    if hello.bot and folded(name) in used and character_at(Seat(name, hello.bot)):
        return character_name(hello.bot, taken)
    if folded(name) == "you":
        name = "Player"
    numbered = (parse_name(f"{name[:10]} {number}") for number in count(2))
    return name if folded(name) not in used else next(n for n in numbered if folded(n) not in used)
