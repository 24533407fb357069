"""The keys that a settings file can remap, by binding id. A bad binding costs only itself."""

from collections.abc import Callable, Mapping

from exploding_tui.common.errors import BadInput, printable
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
SCREEN_KEYS = {
    "charms": "c",
    "chat": "m",
    "people": "g",
    "take_back": "b",
    "portrait": "f",
    "back_one": "k",
    "call": "o",
    "laugh": ")",
    "gasp": "#",
    "clap": "*",
    "cry": "(",
    "filter": "f",
    "search": "/",
    "edit": "e",
    "delete": "d",
    "remove": "delete",
}
"""Keys of single screens. The settings cannot name them, but may use them for something else."""
_PICKING_KEYS = {str(card): kind.key for card, kind in DEFINITIONS.items() if kind.key}
_SPARE_KEYS = [f"{prefix}f{number}" for prefix in ("", "ctrl+") for number in range(2, 25)]


def all_keys(remapped: Mapping[str, str]) -> dict[str, str]:
    """The key of each binding, of each card in a list, and of each of `SCREEN_KEYS`.

    The player's bindings win. A default key that they have given to something else is replaced
    by the first free function key.
    """
    keys = DEFAULT_KEYS | _PICKING_KEYS | SCREEN_KEYS
    taken = {key.lower() for name, key in remapped.items() if key != keys.get(name)}
    spare = (key for key in _SPARE_KEYS if key not in taken)
    moved = {name: next(spare) for name in keys if name not in remapped and keys[name] in taken}
    return keys | moved | dict(remapped)


def keys_in_force(remapped: Mapping[str, str]) -> dict[str, str]:
    """The key of each binding."""
    keys = all_keys(remapped)
    return {name: keys[name] for name in DEFAULT_KEYS}


def picking_keys(remapped: Mapping[str, str]) -> dict[Card, str]:
    """The key that picks each card from a list."""
    keys = all_keys(remapped)
    return {card: keys[card] for card in DEFINITIONS if card in keys}


Keymap = dict[str, str]
KeymapCheck = Callable[[Mapping[str, str]], Keymap]


def usable_bindings(written: Document, check: KeymapCheck) -> tuple[Keymap, list[str]]:
    """The bindings that work together, and what is wrong with each of the rest."""
    kept: Keymap = {}
    faults = []
    for spelling, key in written.items():
        try:
            name = parse_word(spelling, DEFAULT_KEYS, "binding")
            kept[name] = check(kept | {name: as_text(key)})[name]
        except BadInput as error:
            faults.append(f"{printable(spelling)}: {error}")
    return kept, faults
