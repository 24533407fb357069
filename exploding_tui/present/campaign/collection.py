"""Every charm, boss, kit and stake, and how far a player has come with each."""

from typing import NamedTuple

from exploding_tui.engine.charms import CHARMS
from exploding_tui.narration.narrator import card_list
from exploding_tui.play.campaign.collection import Collection
from exploding_tui.play.campaign.content import BOSSES, KITS, STAKES
from exploding_tui.present.campaign.rivals import charm_line
from exploding_tui.present.campaign.stage import charm_kind


class Entry(NamedTuple):
    id: str
    title: str
    text: str
    detail: str
    """A charm's rarity and family, a boss's advice, or a kit's deck and charm."""
    found: bool
    """A charm or a boss has been met, or a kit or a stake is open."""
    progress: str
    """Such as "beaten", "won at stake 3", or how to open it."""


def entries(collection: Collection) -> dict[str, list[Entry]]:
    """Under "charms", "bosses", "kits" and "stakes"."""
    return {
        "charms": [_charm(name, collection) for name in CHARMS],
        "bosses": [_boss(name, collection) for name in BOSSES],
        "kits": [_kit(name, collection) for name in KITS],
        "stakes": [_stake(number, collection) for number in range(1, len(STAKES) + 1)],
    }


def _charm(name: str, collection: Collection) -> Entry:
    charm, met = CHARMS[name], name in collection.charms
    return Entry(name, charm.title, charm.text, charm_kind(name), met, "met" if met else "not met")


def _boss(name: str, collection: Collection) -> Entry:
    boss, met = BOSSES[name], name in collection.bosses
    progress = "beaten" if name in collection.beaten else "met" if met else "not met"
    return Entry(name, boss.title, boss.text, boss.advice, met, progress)


def _kit(name: str, collection: Collection) -> Entry:
    kit, is_open = KITS[name], collection.is_open(name)
    if not is_open:
        progress = f"locked: {kit.how_to_open}"
    elif best := collection.best_stakes.get(name):
        progress = f"won at stake {best}"
    else:
        progress = "not won yet" if name in collection.kits else "open"
    detail = f"{card_list(kit.deck)}. {charm_line(kit.charm)}"
    return Entry(name, kit.title, kit.text, detail, is_open, progress)


def _stake(number: int, collection: Collection) -> Entry:
    stake, is_open = STAKES[number - 1], number <= collection.highest_stake
    if number <= max(collection.best_stakes.values(), default=0):
        progress = "won"
    else:
        progress = "open" if is_open else f"locked: Win at stake {number - 1}."
    detail = "It adds to the hardships before it." if number > 2 else ""
    return Entry(str(number), stake.title, stake.text, detail, is_open, progress)
