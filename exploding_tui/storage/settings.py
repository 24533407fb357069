"""The settings, and the TOML file that a user may edit."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Literal, get_args, get_type_hints

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.common.errors import BadInput, quoted, reason
from exploding_tui.common.text import folded, parse_name, parse_switch, parse_word
from exploding_tui.storage.documents import (
    as_table,
    blaming,
    parse_toml,
    read_text,
    valid_toml,
    with_keys,
    write_text,
)

Keymap = dict[str, str]
KeymapCheck = Callable[[Mapping[str, str]], Keymap]


class Settings(Struct, frozen=True, kw_only=True):
    name: str = "You"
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
    def __init__(self, path: Path, check_keys: KeymapCheck = dict) -> None:
        self.path = path
        self.problem: str | None = None
        """Why the defaults are in use instead of the file."""
        self._check_keys = check_keys
        self.values = Settings()
        try:
            self.values = self._parse(self._text())
        except BadInput as error:
            self.problem = f"Using the default settings. {error}"

    def change(self, key: str, value: object) -> None:
        """Apply one setting, then store it. Raises BadInput if it could only be applied."""
        self.values = replace(self.values, **{key: value})
        try:
            text = self._text()
            self._parse(text)
            write_text(self.path, _edited(text, key, value))
        except BadInput as error:
            raise BadInput(f"not saved, to keep the file as it is. {error}") from error
        except OSError as error:
            raise BadInput(f"not saving the settings: {reason(error)}") from error

    def _text(self) -> str:
        with blaming(self.path):
            try:
                return read_text(self.path)
            except BadInput as error:
                if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                    return ""
                raise

    def _parse(self, text: str) -> Settings:
        if not text:
            return Settings()
        with blaming(self.path):
            given = with_keys(parse_toml(text), Settings.__struct_fields__)
            return replace(Settings(), **{key: self._value(key, given[key]) for key in given})

    def _value(self, key: str, value: object) -> object:
        if key == "keys":
            with blaming("keys"):
                return self._check_keys(_keymap(value))
        if key == "name":
            with blaming("name"):
                return parse_name(_text(value))
        words = options(key)
        return parse_word(value, words, key) if words else parse_switch(value, key)


def _text(value: object) -> str:
    if type(value) not in (str, int):
        raise BadInput(f"must be text in quotes, not {quoted(value)}")
    return str(value)


def _keymap(value: object) -> Keymap:
    keymap = {}
    for binding, key in as_table(value, "keys").items():
        with blaming(binding):
            keymap[binding] = _text(key)
    return keymap


def _edited(text: str, key: str, value: object) -> str:
    """The same document, comments and all, with one setting changed."""
    import tomlkit

    document = tomlkit.parse(valid_toml(text).replace("\r\n", "\n"))

    def spelling(table: Mapping[str, object], key: str) -> str:
        return next((written for written in table if folded(written) == folded(key)), key)

    if isinstance(value, dict):
        table = document.setdefault(spelling(document, key), tomlkit.table())
        for binding, chosen in value.items():
            table[spelling(table, binding)] = chosen
    else:
        document[spelling(document, key)] = value
    return tomlkit.dumps(document).replace("\n", "\r\n" if "\r\n" in text else "\n")
