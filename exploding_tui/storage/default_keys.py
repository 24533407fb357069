"""The keys that a settings file can remap, by binding id. Both interfaces start from these."""

from collections.abc import Mapping

from exploding_tui.engine.cards import DEFINITIONS, Card
from exploding_tui.engine.moves import SINGLE_PLAYS

CARD_KEYS = {card: key for card in SINGLE_PLAYS if (key := DEFINITIONS[card].key)}
DEFAULT_KEYS: dict[str, str] = {
    "draw": "d",
    **{str(card): key for card, key in CARD_KEYS.items()},
    "pair": "p",
    "triple": "t",
    "pass": "space",
    "rest": "z",
    "hint": "h",
    "log": "l",
    "select": "enter",
    "left": "left",
    "right": "right",
    "up": "up",
    "down": "down",
    "help": "?",
    "back": "escape",
    "quit": "q",
}
_FIRST_CARDS: tuple[Card, ...] = (
    "defuse", "future", "skip", "attack", "shuffle", "favor", "nope",
    "sock", "duck", "spoon", "cactus", "banana",
)  # fmt: skip
_LATER_KEYS = {
    str(card): kind.key
    for card, kind in DEFINITIONS.items()
    if kind.key and card not in _FIRST_CARDS
}
"""A settings file may be older than these cards, and have another use for their keys."""


def gives_way(name: str, remapped: Mapping[str, str]) -> bool:
    """Whether this is a card that loses its default key to one of the player's bindings."""
    others = (key.lower() for other, key in remapped.items() if other != name)
    return name in _LATER_KEYS and _LATER_KEYS[name] in others


def defaults_beside(remapped: Mapping[str, str]) -> dict[str, str]:
    return {name: key for name, key in DEFAULT_KEYS.items() if not gives_way(name, remapped)}


def keys_in_force(remapped: Mapping[str, str]) -> dict[str, str]:
    """The key of each binding that has one."""
    return defaults_beside(remapped) | dict(remapped)
