"""The settings, and the TOML file that a user may edit."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, get_args, get_type_hints

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.common.errors import BadInput, printable, reason
from exploding_tui.common.portraits import Portrait
from exploding_tui.common.text import parse_name, parse_switch, parse_word
from exploding_tui.storage.bindings import Keymap, KeymapCheck, usable_bindings
from exploding_tui.storage.documents import (
    as_table,
    as_text,
    blaming,
    decoded,
    encoded_like,
    parse_toml,
    read_bytes,
    with_keys,
    write_bytes,
)
from exploding_tui.storage.toml_edit import Place, with_value


class Settings(Struct, frozen=True, kw_only=True):
    name: str = "You"
    portrait: Portrait = "explorer"
    theme: Literal["dark", "light"] = "dark"
    animation: bool = True
    pace: Literal["slow", "normal", "fast", "instant"] = "normal"
    nope: Literal["always", "affected", "never"] = "always"
    meter: bool = True
    hints: bool = True
    tips: bool = True
    ascii: bool = False
    keys: Keymap = {}


def options(key: str) -> tuple[str, ...]:
    """The words that a setting accepts, or none for a switch or free text."""
    return get_args(get_type_hints(Settings)[key])


class SettingsFile:
    def __init__(
        self, path: Path, check_keys: KeymapCheck = dict, shown: Callable[[Path], str] = str
    ) -> None:
        self.path = path
        self._name = printable(shown(path))
        self.values = Settings()
        self.problems: list[str] = []
        """What in the file is not being used, and why."""
        self._check_keys = check_keys
        try:
            with blaming(self._name):
                self.values, faults = self._parse(decoded(self._bytes()))
        except BadInput as error:
            self.problems = [f"Using the default settings. {error}"]
        else:
            self.problems = [f"Ignoring a key binding. {self._name}: {fault}" for fault in faults]

    def change(self, key: str, value: object) -> None:
        """Apply one setting, then store it. Raises BadInput if it could only be applied."""
        changes: dict[Place, object] = {(key,): value}
        if isinstance(value, dict):
            bound = self.values.keys
            changes = {(key, name): new for name, new in value.items() if bound.get(name) != new}
        self.values = replace(self.values, **{key: value})
        try:
            with blaming(self._name):
                self._store(changes)
        except BadInput as error:
            raise BadInput(f"not saved, to keep the file as it is. {error}") from error
        except OSError as error:
            raise BadInput(f"not saving the settings: {reason(error)}") from error

    def _store(self, changes: dict[Place, object]) -> None:
        original = self._bytes()
        text = decoded(original)
        self._parse(text)
        for place, value in changes.items():
            text = with_value(text, place, value)
        self._parse(text)
        write_bytes(self.path, encoded_like(original, text))

    def _bytes(self) -> bytes:
        try:
            return read_bytes(self.path)
        except BadInput as error:
            if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                return b""
            raise

    def _parse(self, text: str) -> tuple[Settings, list[str]]:
        """The settings, and what is wrong with the bindings that they leave out."""
        if not text:
            return Settings(), []
        given = with_keys(parse_toml(text), Settings.__struct_fields__)
        keys, faults = usable_bindings(as_table(given.pop("keys", {}), "keys"), self._check_keys)
        values = {key: _value(key, value) for key, value in given.items()}
        return replace(Settings(keys=keys), **values), faults


def _value(key: str, value: object) -> object:
    if key == "name":
        with blaming("name"):
            return parse_name(as_text(value))
    words = options(key)
    return parse_word(value, words, key) if words else parse_switch(value, key)
