"""Changing a rules file that a person may have written, and keeping their comments and layout."""

from collections.abc import Iterator
from contextlib import suppress

import msgspec

from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import folded
from exploding_tui.engine.cards import parse_card
from exploding_tui.engine.modes import DEFAULT_MODE, Choices, mode_for, resolve
from exploding_tui.storage.documents import Document, KeyPath, edited_toml, parse_toml
from exploding_tui.storage.rules_file import parse_choices


def with_choices(text: str, wanted: Choices) -> str:
    """A key that is no longer set gets the value that the mode gives it, so its line stays.

    It is taken out only if the mode gives it none.
    """
    rules, written = resolve(wanted), parse_choices(parse_toml(text))
    old, new = _values(written), _values(wanted)
    for_no_card = {
        (table, card): 0 for table in ("hand", "pile") for card in getattr(written, table)
    }
    from_the_mode = for_no_card | _values(Choices.of(rules))
    # A file that leaves these out need not be told what they already are.
    implied = _values(Choices(mode=DEFAULT_MODE, players=mode_for(rules.mode, None).players))
    changes = {path: new.get(path, from_the_mode.get(path)) for path in old | new}
    changes = {path: value for path, value in changes.items() if value != (implied | old).get(path)}
    text = edited_toml(text, changes, _spelling)
    if resolve(parse_choices(parse_toml(text))) != rules:
        raise BadInput("it cannot be changed in place: edit it by hand")
    return text


def _values(choices: Choices) -> dict[KeyPath, object]:
    return dict(_flattened(msgspec.to_builtins(choices, str_keys=True)))


def _flattened(table: Document, path: KeyPath = ()) -> Iterator[tuple[KeyPath, object]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, (*path, key))
        else:
            yield (*path, key), value


def _spelling(key: str) -> str:
    with suppress(BadInput):
        return parse_card(key)
    return folded(key)
