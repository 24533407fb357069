"""The keys that a settings file can remap, by binding id. Both interfaces start from these."""

from exploding_tui.engine.cards import DEFINITIONS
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
