"""The keys that a settings file can remap, by binding id. A bad binding costs only itself."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from exploding_tui.common.errors import BadInput, printable, quoted
from exploding_tui.common.text import parse_word
from exploding_tui.engine.cards import DEFINITIONS, Card
from exploding_tui.engine.moves import SINGLE_PLAYS
from exploding_tui.storage.documents import Document, as_text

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


Keymap = dict[str, str]
KeymapCheck = Callable[[Mapping[str, str]], Keymap]

# Half of a swap clashes with a default, so a binding is judged with the others out of its way.
_OUT_OF_THE_WAY = {name: chr(ord("一") + number) for number, name in enumerate(DEFAULT_KEYS)}


def usable_bindings(written: Document, check: KeymapCheck) -> tuple[Keymap, list[str]]:
    """The bindings that work together, and what is wrong with each of the rest."""
    with suppress(BadInput):
        return check({name: as_text(key) for name, key in written.items()}), []
    kept: Keymap = {}
    faults = []
    for spelling, key in written.items():
        try:
            name = parse_word(spelling, DEFAULT_KEYS, "binding")
            kept[name] = check(_OUT_OF_THE_WAY | kept | {name: as_text(key)})[name]
        except BadInput as error:
            faults.append(f"{printable(spelling)}: {error}")
    while clash := _clash_with_a_default(kept):
        name, owner = clash
        faults.append(f"{name}: {quoted(kept.pop(name))} would be both {name} and {owner}")
    return check(kept), faults


def _clash_with_a_default(kept: Keymap) -> tuple[str, str] | None:
    owners = {key: name for name, key in defaults_beside(kept).items() if name not in kept}
    return next(((name, owners[key]) for name, key in kept.items() if key in owners), None)
