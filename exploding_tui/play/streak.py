"""The Daily's streak: days in a row on which it was played, by the player's own calendar."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from exploding_tui.common.errors import counted

_MOST_DAYS_AHEAD = 2
"""After a flight west, the last day played may be later than today."""


class DaysPlayed(NamedTuple):
    days: int
    streak: int
    best_streak: int

    def __str__(self) -> str:
        return f"{counted(self.days, 'day')} · streak {self.streak}, best {self.best_streak}"


class _Visit(NamedTuple):
    day: int
    minutes_east: int

    def follows(self, earlier: "_Visit") -> bool:
        """When the clock has moved forward, a date may have gone by unseen."""
        return self.day - earlier.day <= (2 if self.minutes_east > earlier.minutes_east else 1)


def days_played(offsets: Mapping[str, int], today: date, minutes_east: int) -> DaysPlayed:
    """`offsets` has each day that was played, with how far the clock then was ahead of UTC."""
    now, visits = _Visit(today.toordinal(), minutes_east), list[_Visit]()
    for day, offset in offsets.items():
        with suppress(ValueError):
            visits.append(_Visit(date.fromisoformat(day).toordinal(), offset))
    visits = sorted(visit for visit in visits if visit.day <= now.day + _MOST_DAYS_AHEAD)
    streak = best = 0
    for index, visit in enumerate(visits):
        streak = streak + 1 if index and visit.follows(visits[index - 1]) else 1
        best = max(best, streak)
    return DaysPlayed(len(visits), streak if visits and now.follows(visits[-1]) else 0, best)
