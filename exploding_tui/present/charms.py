"""Each seat's charms and habit, as the table shows them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from exploding_tui.engine import Rules, View
from exploding_tui.engine import events as ev
from exploding_tui.engine.charms import CHARMS
from exploding_tui.narration.characters import character_at, habit_at
from exploding_tui.narration.charms import charms_on_play, uses_in_words
from exploding_tui.protocol.table import SeatInfo

CharmAt = tuple[int, str]
"""A seat, and the name of one of its charms."""


class HeldCharm(NamedTuple):
    name: str
    uses_left: int | None
    is_lit: bool = False
    """It has been at work since the viewer last played or drew."""

    @property
    def title(self) -> str:
        return CHARMS[self.name].title

    @property
    def text(self) -> str:
        return CHARMS[self.name].text

    @property
    def heading(self) -> str:
        return " · ".join(filter(None, (self.title, uses_in_words(self.uses_left))))

    @property
    def pips(self) -> str:
        """A full one for each use that is left, and a hollow one for each that is spent."""
        return ("●" * (self.uses_left or 0)).ljust(CHARMS[self.name].uses or 0, "○")


class Rack(NamedTuple):
    """What one seat has of its own."""

    seat: int
    name: str
    charms: tuple[HeldCharm, ...] = ()
    habit: str = ""
    advice: str = ""
    """How to use the habit against them."""

    @property
    def is_empty(self) -> bool:
        return not (self.charms or self.habit)


def shown_habit(rules: Rules, seat: SeatInfo) -> str:
    """Habits are on the table wherever seats have rules of their own, as in a campaign's duel."""
    return (habit_at(seat) or "") if rules.seat else ""


def racks_at(
    seats: Sequence[SeatInfo], view: View, lit: Collection[CharmAt] = ()
) -> tuple[Rack, ...]:
    """One for each seat, or none at all if no seat has rules of its own."""

    def rack(number: int, seat: SeatInfo) -> Rack:
        charms = tuple(
            HeldCharm(name, view.uses_left(number, name), (number, name) in lit)
            for name in view.rules.charms_of(number)
        )
        habit, character = shown_habit(view.rules, seat), character_at(seat)
        advice = character.advice if habit and character else ""
        return Rack(number, seat.name, charms, habit, advice)

    return tuple(rack(*seat) for seat in enumerate(seats, 1)) if view.rules.seat else ()


def at_work(event: ev.AnyEvent, rules: Rules) -> tuple[CharmAt, ...]:
    """The charms that this event shows to be doing something."""
    names: Sequence[str] = ()
    match event:
        case ev.Triggered():
            names = (event.charm,)
        case ev.Played():
            names = charms_on_play(rules, event.seat, event.move.verb)
        case ev.Shuffled(after_defuse=True) if rules.inserts:
            names = [name for name in rules.charms_of(event.seat) if CHARMS[name].fumbles]
    return tuple((event.seat, name) for name in names)


def ends_a_charms_effect(event: ev.AnyEvent) -> bool:
    """Whether this is no part of what a charm that has just fired did."""
    is_a_gift = isinstance(event, ev.Took) and event.by == "favor"
    moves = ev.Played | ev.Drew | ev.Inserted | ev.Reordered
    return is_a_gift or isinstance(event, moves | ev.Triggered | ev.Won)
