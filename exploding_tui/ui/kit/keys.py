"""The keys that can be remapped, by binding id."""

from collections.abc import Mapping

from textual.binding import Binding, BindingType
from textual.keys import Keys, key_to_character

from exploding_tui.common.errors import BadInput, quoted
from exploding_tui.common.text import parse_word
from exploding_tui.storage.keys import DEFAULT_KEYS, SCREEN_KEYS

_NAMED = {key.value for key in Keys if key.value[0].isalpha()} | {"space"}
_ALIASES = {"esc": "escape", "return": "enter", " ": "space", "spacebar": "space"}
_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_RESERVED = {"ctrl+c", "ctrl+p", ",", *"0123456789"}
_SENT_AS = {"ctrl+m": "enter", "ctrl+i": "tab", "ctrl+h": "backspace", "ctrl-at": "ctrl+@"}
_BESIDE_FIXED_KEYS = ("pass", "hint", "log", "select", "help", "back", "quit", *_ARROWS)
FIXED_KEYS = {*"abcnprstvwy", "tab", "shift+tab", "home", "end", "pageup", "pagedown"}
_SIGNS = {"plus": "+", "minus": "-", "slash": "/", "at": "@", "backslash": "\\", "underscore": "_"}
"""Textual has these names for keys, and cannot turn them back."""
_SHOWN = _ARROWS | {"escape": "esc"}


def bind(binding_id: str, action: str) -> Binding:
    """A binding whose key follows the settings."""
    return Binding((DEFAULT_KEYS | SCREEN_KEYS)[binding_id], action, id=binding_id)


STEPPING: list[BindingType] = [
    bind("left", "step(-1)"),
    bind("up", "step(-1)"),
    bind("right", "step(1)"),
    bind("down", "step(1)"),
    bind("select", "select"),
]
"""For a widget with a cursor that runs along one line."""


def bind_fixed(key: str, action: str) -> Binding:
    """A key that belongs to one screen, and cannot be remapped."""
    assert key in FIXED_KEYS
    return Binding(key, action)


def check_keys(remapped: Mapping[str, str]) -> dict[str, str]:
    """The remapping in its proper spelling. Raises BadInput for an unknown id, or a bad key."""
    proper = {parse_word(name, DEFAULT_KEYS, "binding"): _key(k) for name, k in remapped.items()}
    users: dict[str, str] = {}
    for binding_id, key in proper.items():
        if key in users:
            raise BadInput(f"{quoted(key)} would be both {users[key]} and {binding_id}")
        if binding_id in _BESIDE_FIXED_KEYS and key in FIXED_KEYS:
            raise BadInput(f"{quoted(key)} has a fixed use, so it cannot be {binding_id}")
        if key == "ctrl+q" and binding_id != "quit":
            raise BadInput(f"'ctrl+q' always quits, so it cannot be {binding_id}")
        users[key] = binding_id
    return proper


def as_written(key: str) -> str:
    """A key as the settings spell it. Textual names each symbol, as in "equals_sign"."""
    return key if key in _NAMED else key_to_character(key) or _SIGNS.get(key, key)


def shown(key: str) -> str:
    return _SHOWN.get(key, key)


def _key(written: str) -> str:
    key = written.lower().replace(" ", "") or written
    key = as_written(_ALIASES.get(key, key))
    if key in _RESERVED:
        raise BadInput(f"the key {quoted(key)} is reserved: choose another")
    if key in _SENT_AS:
        raise BadInput(f"terminals send {quoted(key)} as {_SENT_AS[key]}: choose another key")
    if key not in _NAMED and not (len(key) == 1 and key.isprintable()):
        raise BadInput(f"unknown key {quoted(written)}: use a character, or a name such as f2")
    return key
