"""The key bindings of a settings file, where a bad one costs only itself."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from exploding_tui.common.errors import BadInput, printable, quoted
from exploding_tui.common.text import parse_word
from exploding_tui.storage.default_keys import DEFAULT_KEYS, defaults_beside
from exploding_tui.storage.documents import Document, as_text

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
