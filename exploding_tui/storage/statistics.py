"""Games, wins and streaks, from the games that count."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct

from exploding_tui.common.text import folded
from exploding_tui.engine.record import Seat
from exploding_tui.storage.owner import Owner
from exploding_tui.storage.summaries import Summary

_UNNAMED = re.compile(r"You|Player \d+")
"""The owner's seat while the settings have no name. Among other people, it gets a number."""


class Tally(Struct):
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0

    def add(self, won: bool) -> None:
        self.games += 1
        self.wins += won
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)


class Statistics(Struct, frozen=True):
    overall: Tally
    modes: dict[str, Tally]
    rivals: dict[str, Tally]
    """By a bot's level, or a person's name."""
    solo: Tally
    solo_rules: Counter[str]
    """How many solo games were played by each set of rules."""
    daily: Tally
    """The deals that the Daily had before 2.0."""
    recent: list[bool]


class _Person(NamedTuple):
    name: str
    key: str
    seat: int
    you: bool
    rivals: tuple[str, ...]


class _Sitting(Struct, frozen=True, gc=False):
    """A game from one person's seat."""

    game: Summary
    won: bool
    rivals: tuple[str, ...]


class Scorebook:
    """The games that count, for this keyboard as a whole and for each name that played at it."""

    def __init__(self, games: Sequence[Summary], owner: Owner) -> None:
        """It is given only the games that count."""
        self._all: list[_Sitting] = []
        self._by_name: defaultdict[str, list[_Sitting]] = defaultdict(list)
        self._spellings = {folded(owner.name): owner.name}
        for game in sorted(games, key=attrgetter("updated")):
            for person in _people(game.seats, owner.names_since(game.started)):
                sitting = _Sitting(game, game.winner == person.seat, person.rivals)
                self._by_name[self._spellings.setdefault(person.key, person.name)].append(sitting)
                if person.you:
                    self._all.append(sitting)

    @property
    def names(self) -> list[str]:
        """The owner first, then the others as they first played and were first spelled."""
        return [name for name in self._spellings.values() if name in self._by_name]

    def find(self, name: str) -> str | None:
        return self._spellings.get(folded(name))

    def tallies(self) -> dict[str, Tally]:
        tallies = {name: Tally() for name in self.names}
        for name, tally in tallies.items():
            for sitting in self._by_name[name]:
                tally.add(sitting.won)
        return tallies

    def statistics(self, name: str | None = None) -> Statistics:
        """With no name, each game counts once: from your seat, or else the first person's."""
        sittings = self._all if name is None else self._by_name.get(name, [])
        overall, solo, solo_rules = Tally(), Tally(), Counter[str]()
        modes: defaultdict[str, Tally] = defaultdict(Tally)
        rivals: defaultdict[str, Tally] = defaultdict(Tally)
        daily = Tally()
        for sitting in sittings:
            game, won = sitting.game, sitting.won
            overall.add(won)
            modes[game.label].add(won)
            for rival in sitting.rivals:
                rivals[rival].add(won)
            if game.solo_rules:
                solo.add(won)
                solo_rules[game.solo_rules] += 1
            if game.day:
                daily.add(won)
        recent = [sitting.won for sitting in sittings[-30:]]
        return Statistics(overall, dict(modes), dict(rivals), solo, solo_rules, daily, recent)


@lru_cache(maxsize=256)
def _people(seats: tuple[Seat, ...], owners_names: tuple[str, ...]) -> list[_Person]:
    """Those at this keyboard. The owner goes by the last of their names."""
    yours_first = sorted(enumerate(seats, 1), key=lambda pair: not pair[1].you)
    here = [(n, seat) for n, seat in yours_first if seat.you or not (seat.bot or seat.remote)]
    owners = next((seat for _, seat in here if _is_the_owners(seat, seats, owners_names)), None)

    def name_of(seat: Seat) -> str:
        return owners_names[-1] if seat is owners else seat.name

    people: dict[str, _Person] = {}
    for number, seat in here:
        others = (other.bot or name_of(other) for other in seats if other is not seat)
        name, rivals = name_of(seat), tuple(dict.fromkeys(others))
        people.setdefault(folded(name), _Person(name, folded(name), number, seat.you, rivals))
    return list(people.values())


def _is_the_owners(seat: Seat, seats: tuple[Seat, ...], names: tuple[str, ...]) -> bool:
    """Besides their own names, "You" is the owner, and so is your seat at an online table."""
    if seat.you and (any(other.remote for other in seats) or _UNNAMED.fullmatch(seat.name)):
        return True
    return folded(seat.name) in map(folded, names)
