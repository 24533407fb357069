"""Where each level of bot tends to hide an explosive.

`python -m tests.benchmarks.meter` measures the habits, and writes them to habits.json.
"""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from exploding_tui.engine.rules import Rules

HABITS_FILE = Path(__file__).with_name("habits.json")
_SHORT_PILE = 8


class Habit(Struct, frozen=True, omit_defaults=True):
    """Weights for the ways to choose a slot."""

    anywhere: float
    """Any slot alike. It is never 0, so that whatever the meter calls certain is true."""
    top: float = 0
    """On top, even if the planter must draw again."""
    near: tuple[float, ...] = ()
    """Each of the first slots that lie past the planter's own draws."""
    bottom: float = 0

    def favored(self, owed: int, slots: int) -> dict[int, float]:
        """The chances set aside for some slots. `owed` counts the turn that the planting ends."""
        weights = dict(zip(range(owed, slots + 1), self.near, strict=False))
        for slot, weight in ((1, self.top), (slots, self.bottom)):
            weights[slot] = weights.get(slot, 0) + weight
        total = self.anywhere + sum(weights.values())
        return {slot: weight / total for slot, weight in weights.items() if weight}


Habits = dict[str, dict[str, Habit]]
"""By level, then by setting. A level that lists no settings takes any slot alike."""

EVEN = Habit(anywhere=100)
STRANGER = Habit(anywhere=25, near=(45, 12, 8), bottom=10)
"""For people and custom bots. It is a guess, not a measurement."""
ALWAYS: dict[str | None, Habit] = {
    "hides it on top": Habit(anywhere=2, near=(98,)),
    "hides it at the bottom": Habit(anywhere=2, bottom=98),
}
"""The characters' habits that pick a slot, whatever their level."""


@cache
def measured_habits() -> Habits:
    return msgspec.json.decode(HABITS_FILE.read_bytes(), type=Habits)


def setting(rules: Rules, living: int, owed: int, slots: int) -> str:
    """What a habit depends on. Any deck but Mayhem's goes by Party's habits."""
    mode = "mayhem" if rules.mode == "mayhem" else "party"
    table = "duel" if rules.players == 2 else f"{living} left" if living < 4 else "4+ left"
    pile = "short pile" if slots <= _SHORT_PILE else "long pile"
    return f"{mode}, {table}, {'turns to come' if owed > 1 else pile}"


def habit_of(level: str | None, in_setting: str) -> Habit:
    if level in ALWAYS:
        return ALWAYS[level]
    habits = measured_habits()
    return habits[level].get(in_setting, EVEN) if level in habits else STRANGER
