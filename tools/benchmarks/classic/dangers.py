"""The danger in a card of the pile, and what each play would make of the next few."""

from collections.abc import Sequence
from typing import NamedTuple


class Danger(NamedTuple):
    """The chances of two things that cost differently, since no Defuse stops face-up Doom."""

    explosive: float = 0.0
    doom: float = 0.0

    @property
    def chance(self) -> float:
        return self.explosive + self.doom


def total(dangers: Sequence[Danger]) -> Danger:
    """How many of each are expected among these cards."""
    return Danger(sum(each.explosive for each in dangers), sum(each.doom for each in dangers))


def worst(dangers: Sequence[Danger]) -> Danger:
    """The one card to fear among these: a player meets only the first."""
    explosive, doom = total(dangers)
    return Danger(min(1.0 - doom, explosive), doom)


def put_last(dangers: Sequence[Danger]) -> list[Danger]:
    """These cards, reordered so that the danger in them comes as late as it can."""
    explosive, doom = total(dangers)
    last_first = []
    for _ in dangers:
        here = worst([Danger(explosive, doom)])
        last_first.append(here)
        explosive, doom = explosive - here.explosive, 0.0
    return last_first[::-1]
