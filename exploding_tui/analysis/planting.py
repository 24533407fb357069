"""Where each level of bot tends to hide an explosive.

`python -m tools.benchmarks.meter` measures the habits, and writes them to planting.json.
"""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from exploding_tui.engine.rules import Rules

PLANTING_FILE = Path(__file__).with_name("planting.json")
_SHORT_PILE = 8


class Planting(Struct, frozen=True, omit_defaults=True):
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


Plantings = dict[str, dict[str, Planting]]
"""By level, then by setting. A level that lists no settings takes any slot alike. The planner is
measured only in the campaign's duels, which stand for every table."""

EVEN = Planting(anywhere=100)
STRANGER = Planting(anywhere=25, near=(45, 12, 8), bottom=10)
"""For people and custom bots. It is a guess, not a measurement."""
ALWAYS: dict[str | None, Planting] = {
    "hides it on top": Planting(anywhere=2, near=(98,)),
    "hides it at the bottom": Planting(anywhere=2, bottom=98),
}
"""The characters' habits that pick a slot, whatever their level."""


@cache
def measured_plantings() -> Plantings:
    return msgspec.json.decode(PLANTING_FILE.read_bytes(), type=Plantings)


def setting(rules: Rules, living: int, owed: int, slots: int) -> str:
    """What a habit depends on. Any deck but Mayhem's goes by Party's habits."""
    mode = "mayhem" if rules.mode == "mayhem" else "party"
    table = "duel" if rules.players == 2 else f"{living} left" if living < 4 else "4+ left"
    pile = "short pile" if slots <= _SHORT_PILE else "long pile"
    return f"{mode}, {table}, {'turns to come' if owed > 1 else pile}"


def planting_of(level: str | None, in_setting: str) -> Planting:
    if level in ALWAYS:
        return ALWAYS[level]
    plantings = measured_plantings()
    if level == "planner":
        in_setting = f"party, duel, {in_setting.rpartition(', ')[2]}"
    return plantings[level].get(in_setting, EVEN) if level in plantings else STRANGER
