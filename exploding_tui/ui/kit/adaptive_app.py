"""An app that suits itself to the player's keyboard and colours, here or at the end of a link."""

import unicodedata
from collections.abc import Sequence

from textual import events
from textual.events import Key
from textual.filter import LineFilter

from exploding_tui.ui.kit.filters import SixteenColourFilter
from exploding_tui.ui.kit.ordered_app import OrderedApp, Result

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


_SIXTEEN_COLOURS = SixteenColourFilter()
_LAYOUT_NOTICE = "Your keyboard layout is not Latin. Switch it to use the letter keys."
_NOTICE_SECONDS = 5


class AdaptiveApp(OrderedApp[Result]):
    def __init__(self) -> None:
        super().__init__()
        self._layout_notice_ends = 0.0

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, _SIXTEEN_COLOURS] if self.console.color_system == "standard" else filters

    def has_use_for(self, key: str) -> bool:
        """Whether the player has given this key a meaning."""
        return False

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Key) or event.is_forwarded:
            await super().on_event(event)
        elif key := as_meant(event):
            await super().on_event(key)

    def on_key(self, event: events.Key) -> None:
        """A key gets this far only if no text box took it."""
        useless = is_of_another_script(event) and not self.has_use_for(event.key)
        if useless and event.time >= self._layout_notice_ends:
            self._layout_notice_ends = event.time + _NOTICE_SECONDS
            self.notify(_LAYOUT_NOTICE, severity="warning", timeout=_NOTICE_SECONDS)
