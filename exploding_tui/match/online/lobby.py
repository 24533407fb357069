"""What an online table remembers: its people, its chairs and its next game. It is saved whole."""

from collections.abc import Collection
from hashlib import sha256
from itertools import count
from secrets import token_hex
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from exploding_tui.bots.roster import LEVELS, level_named
from exploding_tui.common.errors import BadInput, counted, quoted, unknown
from exploding_tui.common.text import folded, parse_name
from exploding_tui.engine import Rules
from exploding_tui.engine.modes import DEFAULT_MODE, TABLE_SIZES, Choices, mode_for, resolve
from exploding_tui.engine.record import Record, Seat
from exploding_tui.match.online.listen import Listen
from exploding_tui.match.online.scoring import Result, evening_of, is_reached, result_of
from exploding_tui.narration.characters import (
    character_at,
    character_name,
    parse_character,
)
from exploding_tui.protocol.evening import Bet, Evening, Goal, House
from exploding_tui.protocol.room import Chair, Clocks
from exploding_tui.protocol.wire import Hello, TurnedAway

MOST_WATCHERS = 40
NOBODY = "A bot"
"""The winner of a game whose winning seat had lost its player for good."""
_MOST_REMOVED = 100
_NOTED_GAMES_KEPT = 10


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
    was_out: bool = False
    """When they left, so their place in that game counts."""
    noted: int = 0
    """The last game whose ending they are known to have."""
    portrait: str | None = None
    drafted: str | None = None
    bets: list[Bet] = []


class Lobby(Struct, kw_only=True):
    format: Literal[1] = 1
    code: str
    choices: Choices
    label: str = ""
    chairs: list[Chair]
    members: list[Member] = []
    owner: str | None = None
    host_key: str | None = None
    """The key of the person on whose machine the table runs."""
    taken_from: str | None = None
    """The key of an owner whom a player took over from. Until the next deal, they may undo it."""
    listen: Listen = Listen()
    clocks: Clocks = Clocks()
    pace: str = "normal"
    hints: bool = True
    locked: bool = False
    listed: bool = False
    starts_when_full: bool = False
    is_series: bool = False
    """It has been open on the full screen, so no game is its last until its host says so."""
    first_seed: str | None = None
    removed: list[str] = []
    """The keys that are refused."""
    removed_members: list[Member] = []
    """As they were, in case the owner thinks again."""
    games: int = 0
    playing: bool = False
    winners: list[str] = []
    ended: bool = False
    left_early: dict[int, dict[str, int]] = {}
    """By game, the key and the seat of each who went before its end. It waits for their return."""
    goal: Goal = Goal()
    is_an_evening: bool = False
    """The host gave it a goal, so even by lines it is not for one game only."""
    results: list[Result] = []
    """One for each game of this evening."""
    evening_is_over: bool = False
    """Only a game ends one, so changing the goal neither ends nor reopens it."""
    games_scored: int = 0
    house: House = House()
    charm_seed: str = field(default_factory=token_hex)
    queue: list[str] = []
    """The keys of those who wait for a seat. A place is kept for one who is out of reach."""

    @property
    def rules(self) -> Rules:
        return resolve(self.choices)

    @property
    def evening(self) -> Evening:
        return evening_of(self.goal, self.results, self.evening_is_over)

    @property
    def scorers(self) -> set[str]:
        return {part.name for result in self.results for part in result}

    @property
    def needs_new_clients(self) -> bool:
        return bool(self.rules.later_rules) or self.house.charms != "off"

    @property
    def full(self) -> bool:
        return not any(chair.open for chair in self.chairs)

    @property
    def host(self) -> Member | None:
        return next((member for member in self.members if member.key == self.host_key), None)

    @property
    def has_played_its_one_game(self) -> bool:
        return self.starts_when_full and not self.is_series and bool(self.winners)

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
        return not (self.has_a_seat(member) or member.name == self.owner or member is self.host)

    def waiting(self, here: Collection[Member]) -> list[Member]:
        return [member for key in self.queue for member in here if member.key == key]

    def join_the_queue(self, member: Member) -> None:
        self.queue = list(dict.fromkeys([*self.queue, member.key]))[-_MOST_REMOVED:]

    def games_missed_by(self, key: str) -> dict[int, int]:
        """The seat in each finished game whose ending this key is not known to have."""
        seats = {game: gone[key] for game, gone in self.left_early.items() if key in gone}
        for member in (member for member in self.members if member.key == key):
            seats |= {game: seat for game, seat in member.seats.items() if game > member.noted}
        return {game: seat for game, seat in seats.items() if game <= len(self.winners)}

    def welcome_back(self, member: Member) -> None:
        if member.left and not self.full:
            self.sit(member)
        member.left = member.stood_in = False

    def admit(self, hello: Hello, taken: list[str], claims_a_seat: bool) -> Member:
        """A newcomer. `taken` are names that are in use besides the members'."""
        if key_of(hello.token) in self.removed:
            raise TurnedAway("removed", "the owner has removed you from this table")
        if self.locked:
            raise TurnedAway("locked", "this table is locked: ask its owner to unlock it")
        watching = hello.watch or claims_a_seat or (self.full and hello.or_watch)
        # One who asks for a player's seat may be that player, so they have places of their own.
        most = MOST_WATCHERS + (len(self.chairs) if claims_a_seat else 0)
        if watching and sum(map(self.only_watches, self.members)) >= most:
            raise TurnedAway("full", f"this table has {MOST_WATCHERS} watchers already: try later")
        if self.full and not watching:
            raise TurnedAway(
                "full", "this table is full: ask its owner for a seat, or join with --watch"
            )
        name = _name_for(hello, [*taken, *(member.name for member in self.members)])
        name = next((each for each in self.scorers if folded(each) == folded(name)), name)
        bot = hello.bot and parse_name(hello.bot.rpartition(":")[2][:20])
        key = key_of(hello.token)
        seats = {game: gone.pop(key) for game, gone in self.left_early.items() if key in gone}
        self.members.append(Member(name, key, bot or None, seats))
        if not watching:
            self.sit(self.members[-1])
        elif not (hello.watch or claims_a_seat):
            self.join_the_queue(self.members[-1])
        return self.members[-1]

    def sit(self, member: Member) -> None:
        if self.has_chair(member):
            raise BadInput("you have a seat already")
        if self.full:
            raise BadInput("no seat is open")
        self.chairs[self.chairs.index(Chair())] = Chair(member.name)
        self.queue = [key for key in self.queue if key != member.key]
        if self.owner is None and not member.bot:
            self.owner = member.name

    def unseat(self, member: Member) -> None:
        self.chairs = [Chair() if c.person == member.name else c for c in self.chairs]

    def remove(self, member: Member) -> None:
        self.removed = [*self.removed, member.key][-_MOST_REMOVED:]
        self.removed_members = [*self.removed_members, member][-_MOST_REMOVED:]
        self.forget(member)

    def readmit(self, name: str) -> None:
        """As one who has left: their token opens their seat again, if its game is still on."""
        gone = [member for member in self.removed_members if folded(member.name) == folded(name)]
        if not gone:
            raise BadInput(f"nobody called {quoted(name)} has been removed")
        member = gone[-1]
        self.removed_members.remove(member)
        self.removed = [key for key in self.removed if key != member.key]
        if self.seat_of(member):
            member.left = True
            self.members.append(member)
        else:
            self.forget_but_keep_their_games(member)

    def forget(self, member: Member) -> None:
        self.unseat(member)
        self.members.remove(member)

    def forget_but_keep_their_games(self, member: Member) -> None:
        for game, seat in member.seats.items():
            if game > member.noted:
                self.left_early.setdefault(game, {})[member.key] = seat
        if member in self.members:
            self.forget(member)

    def rename(self, member: Member, typed: str, taken: list[str]) -> None:
        """Their wins go with them. `taken` are names that are in use besides the members'."""
        old, new = member.name, parse_name(typed)
        others = [
            *taken,
            *self.winners,
            *self.scorers,
            *(m.name for m in self.members),
            NOBODY,
            "You",
        ]
        if self.seat_of(member):
            raise BadInput("you can change your name once this game is over")
        if folded(new) in {folded(other) for other in others if other != old}:
            raise BadInput(f"the name {quoted(new)} is taken: choose another")
        member.name = new
        self.chairs = [Chair(new) if chair.person == old else chair for chair in self.chairs]
        self.winners = [new if winner == old else winner for winner in self.winners]
        self.results = [
            tuple(replace(part, name=new) if part.name == old else part for part in result)
            for result in self.results
        ]
        self.owner = new if self.owner == old else self.owner

    def set_chair(self, number: int, bot: str | None, rival: str | None = None) -> None:
        if not 1 <= number <= len(self.chairs):
            raise BadInput(f"the seats run from 1 to {len(self.chairs)}")
        if bot is not None and not level_named(bot):
            raise BadInput(unknown("bot", bot, LEVELS))
        if person := self.chairs[number - 1].person:
            raise BadInput(f"{person} sits there")
        rival = parse_character(rival).name if bot and rival else None
        if rival:  # nobody sits in two chairs
            self.chairs = [Chair(bot=c.bot) if c.rival == rival else c for c in self.chairs]
        self.chairs[number - 1] = Chair(bot=bot and level_named(bot), rival=rival)

    def set_game(self, choices: Choices, label: str) -> None:
        """Chairs are added open. Open ones are taken away first, then bots', from the end.

        If only the number of players changes, a chair's own rules stay with it, or go with it.
        """
        players = mode_for(choices.mode or DEFAULT_MODE, choices.players).players
        kept = list(range(len(self.chairs)))
        while len(kept) > players and (spare := [at for at in kept if not self.chairs[at].person]):
            kept.remove(max(spare, key=lambda at: (self.chairs[at].open, at)))
        if choices == replace(self.choices, players=choices.players):
            choices = choices.reseated([at + 1 for at in kept[:players]])
        online_rules(choices, "choose another game for that many")
        people = sum(chair.person is not None for chair in self.chairs)
        if people > players:
            raise BadInput(f"that game seats {players}, and {counted(people, 'player')} sit here")
        self.choices, self.label = choices, label and parse_name(label)
        self.chairs = [self.chairs[at] for at in kept] + [Chair()] * (players - len(kept))

    def begin_game(self, record: Record) -> None:
        self.games, self.playing, self.taken_from = self.games + 1, True, None
        if self.evening_is_over:
            self.results, self.evening_is_over = [], False
        for member in self.members:
            member.drafted, member.bets = None, []
            long_ago = min(member.noted, self.games - _NOTED_GAMES_KEPT)
            member.seats = {game: seat for game, seat in member.seats.items() if game > long_ago}
        for number, seat in enumerate(record.seats, 1):
            if seat.remote:
                self._player_called(seat).seats[self.games] = number

    def end_game(self, record: Record, winner: int) -> None:
        stayed = {
            self.seat_of(member) for member in self.members if not member.left or member.was_out
        }
        gone = [n for n, seat in enumerate(record.seats, 1) if seat.remote and n not in stayed]
        self.winners.append(NOBODY if winner in gone else record.names[winner - 1])
        waited = [member.name for member in self.members if self._waited(member)]
        bets = {member.name: member.bets for member in self.members}
        self.results.append(result_of(record, gone, waited, bets))
        self.games_scored, self.evening_is_over = self.games, is_reached(self.goal, self.results)
        self.playing = False
        for member in list(self.members):
            member.stood_in = False
            if member.left:
                self.forget_but_keep_their_games(member)

    def _waited(self, member: Member) -> bool:
        """One who sat down during the game has waited for it too."""
        return not self.seat_of(member) and (member.key in self.queue or self.has_chair(member))

    def _player_called(self, seat: Seat) -> Member:
        """One who sat down while the disk was full has lost their token, and must claim it."""
        if all(member.name != seat.name for member in self.members):
            self.members.append(Member(seat.name, key="", bot=seat.bot))
            if not self.full:
                self.sit(self.members[-1])
        return self.named(seat.name)


def key_of(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def online_rules(choices: Choices, advice: str = "") -> Rules:
    """`advice` is for someone who cannot change the deck to suit the number of players."""
    sizes, players = TABLE_SIZES.get(choices.mode or ""), choices.players
    if advice and sizes and players and players not in sizes and "explosive" not in choices.pile:
        seats = f"{choices.mode} seats {sizes[0]} to {sizes[-1]}"
        raise BadInput(f"{seats}: {advice}" if players > sizes[-1] else seats)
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
    name, used = parse_name(hello.name), {folded(other) for other in (*taken, NOBODY)}
    if hello.bot and folded(name) in used and character_at(Seat(name, hello.bot)):
        return character_name(hello.bot, taken)
    if folded(name) == "you":
        name = "Player"
    numbered = (parse_name(f"{name[:10]} {number}") for number in count(2))
    return name if folded(name) not in used else next(n for n in numbered if folded(n) not in used)
