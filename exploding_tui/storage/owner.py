"""The names that the owner has had, so that their games stay theirs when they change it."""

import time

from msgspec import Struct

from exploding_tui.common.text import folded
from exploding_tui.engine.record import Seat
from exploding_tui.storage.key_values import KeyValues

LAST_SETUP, SAVED_SETUP = "setup", "game"
"""The key of the last set-up, and the group of the saved games' own. Each has `seats`."""
_KEY = "owner"


class FormerName(Struct, frozen=True):
    name: str
    until: float | None = None
    """None until the next start, since a rematch keeps the names of the game before it."""


class Owner(Struct, frozen=True):
    name: str = "You"
    former: tuple[FormerName, ...] = ()

    def names_since(self, moment: float) -> tuple[str, ...]:
        """The names by which a game that began then is the owner's."""
        held = (old.name for old in self.former if old.until is None or moment <= old.until)
        return (*held, self.name)


def owner_at_start(memory: KeyValues, name: str) -> Owner:
    """`name` is the one in the settings, which may have been edited since the last run."""
    owner = renamed_owner(memory, name)
    if any(old.until is None for old in owner.former):
        now = time.time()
        owner = Owner(name, tuple(FormerName(old.name, old.until or now) for old in owner.former))
        memory.remember(_KEY, owner)
    return owner


def renamed_owner(memory: KeyValues, name: str) -> Owner:
    before = memory.recall(_KEY, Owner) or Owner()
    if name == before.name:
        return before
    others = (old for old in before.former if folded(old.name) != folded(before.name))
    owner = Owner(name, (*others, FormerName(before.name)))
    for key in (LAST_SETUP, *(f"{SAVED_SETUP}:{game}" for game in memory.marked(SAVED_SETUP))):
        _rename_seat(memory, key, before.name, name)
    memory.remember(_KEY, owner)
    return owner


class _SetUp(Struct):
    choices: object
    seats: list[Seat]


def _rename_seat(memory: KeyValues, key: str, old: str, new: str) -> None:
    if setup := memory.recall(key, _SetUp):
        people = {folded(seat.name): at for at, seat in enumerate(setup.seats) if not seat.bot}
        place = people.get(folded(old))
        if place is not None and people.get(folded(new), place) == place:
            setup.seats[place] = Seat(new)
            memory.remember(key, setup)
