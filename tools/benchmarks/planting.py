"""Fitting a level's planting to the slots that it was seen to choose."""

import json
from collections import Counter
from typing import NamedTuple

import msgspec

from exploding_tui.analysis.planting import PLANTING_FILE, Planting, measured_plantings

NEAR = 7
ENOUGH_PLANTS = 40
LEAST_PERCENT = 2
ROUNDS = 200
DOUBT = 5
"""Made-up plants for each way. Without them, one that is seldom open can drown out the rest."""


class Plant(NamedTuple):
    setting: str
    owed: int
    slots: int
    slot: int


def ways(plant):
    """Each way to choose that was open, with the chance that it gives the slot that was chosen."""
    near = range(plant.owed, min(plant.owed + NEAR, plant.slots + 1))
    exact = dict(enumerate(near)) | {"bottom": plant.slots} | ({"top": 1} if plant.owed > 1 else {})
    return {"anywhere": 1 / plant.slots} | {way: slot == plant.slot for way, slot in exact.items()}


def fitted(plants):
    """The likeliest weights, by iterative scaling. Faint ones would only slow the meter."""
    cases = [(ways(plant), count) for plant, count in Counter(plants).items()]
    weights = Counter({way: 1.0 for open_ways, _ in cases for way in open_ways})
    for _ in range(ROUNDS):
        used, offered = Counter(), Counter()
        for open_ways, count in cases:
            explained = sum(weights[way] * chance for way, chance in open_ways.items())
            total = sum(weights[way] for way in open_ways)
            for way, chance in open_ways.items():
                used[way] += count * weights[way] * chance / explained
                offered[way] += count / total
        weights = Counter({way: (used[way] + DOUBT) / (offered[way] + DOUBT) for way in weights})

    def percent(way):
        share = round(100 * weights[way] / weights.total())
        return share if share >= LEAST_PERCENT else 0

    near = [percent(depth) for depth in range(NEAR)]
    while near and not near[-1]:
        near.pop()
    anywhere = max(percent("anywhere"), LEAST_PERCENT)
    return Planting(anywhere, percent("top"), tuple(near), percent("bottom"))


def fitted_by_setting(plants):
    """A planting for each setting. A rare setting borrows the other plants at its size of table."""
    planting = {}
    for table in sorted({plant.setting.rpartition(", ")[0] for plant in plants}):
        alike = [plant for plant in plants if plant.setting.startswith(table)]
        for setting in (
            f"{table}, {when}" for when in ("long pile", "short pile", "turns to come")
        ):
            own = [plant for plant in alike if plant.setting == setting]
            planting[setting] = fitted(own if len(own) >= ENOUGH_PLANTS else alike)
    return planting


def rows(planting):
    return [f'    "{name}": {json.dumps(msgspec.to_builtins(h))}' for name, h in planting.items()]


def write(level, planting):
    """Replace one level's planting, and keep the file to a line for each."""
    levels = json.loads(PLANTING_FILE.read_bytes()) | {level: planting}
    blocks = (
        f'  "{name}": ' + ("{\n" + ",\n".join(rows(each)) + "\n  }" if each else "{}")
        for name, each in levels.items()
    )
    PLANTING_FILE.write_text("{\n" + ",\n".join(blocks) + "\n}\n", encoding="utf-8")
    measured_plantings.cache_clear()
