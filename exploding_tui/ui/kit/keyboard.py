"""A key as the player meant it, whatever the state of Caps Lock and whatever the layout."""

import unicodedata

from textual.events import Key

_MODIFIERS = {
    f"{side}_{modifier}"
    for side in ("left", "right")
    for modifier in ("shift", "control", "alt", "super", "hyper", "meta")
} | {"caps_lock", "num_lock", "scroll_lock", "iso_level3_shift", "iso_level5_shift"}

# What these keys type on the usual Russian, Greek, Hebrew, Arabic, Persian, Thai, Korean,
# Georgian and Hindi layouts. The kitty protocol reports that letter, even with Ctrl held.
_SAME_KEY = {"c": "сψבؤزแㅊცम", "p": "зπפحยㅔპज", "z": "яζזئظผㅋზ"}
_CHORDS = {
    f"ctrl+{letter}": f"ctrl+{latin}" for latin, letters in _SAME_KEY.items() for letter in letters
}


def as_meant(event: Key) -> Key | None:
    """None for a modifier alone. The character keeps its case, which is what a text box types."""
    *held, name = event.key.split("+")
    if name in _MODIFIERS:
        return None
    if held == ["shift"] and len(name) == 1 and name.isalpha():
        return Key(name.lower(), event.character or name.upper())
    key = _CHORDS.get(event.key.lower(), event.key.lower())
    return event if key == event.key else Key(key, event.character)


def is_of_another_script(event: Key) -> bool:
    name = event.key.rpartition("+")[2]
    return len(name) == 1 and name.isalpha() and "LATIN" not in unicodedata.name(name, "")
