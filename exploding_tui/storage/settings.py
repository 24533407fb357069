"""The settings, and the TOML file that a user may edit."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple, get_args, get_type_hints

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.common.errors import BadInput, counted, printable, quoted, reason
from exploding_tui.common.portraits import Portrait
from exploding_tui.common.text import folded, parse_name, parse_switch, parse_word
from exploding_tui.storage.documents import (
    KeyPath,
    as_table,
    as_text,
    blaming,
    decoded,
    edited_toml,
    parse_toml,
    read_bytes,
    write_bytes,
)
from exploding_tui.storage.keys import Keymap, KeymapCheck, usable_bindings
from exploding_tui.storage.toml_lines import ReadableToml

_MOST_PROBLEMS = 5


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


class _Fault(NamedTuple):
    what: str
    why: str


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
        self.on_rename: Callable[[str], None] = lambda _: None
        try:
            with blaming(self._name):
                self.values, faults = self._parse(_readable(self._bytes()))
        except BadInput as error:
            self.problems = [f"Using the default settings. {error}"]
        else:
            self.problems = [f"Ignoring {what}. {self._name}: {why}" for what, why in faults]
        if untold := self.problems[_MOST_PROBLEMS:]:
            more = counted(len(untold), "more mistake")
            self.problems[_MOST_PROBLEMS:] = [f"Ignoring {more} in {self._name}"]

    def change(self, key: str, value: object) -> None:
        """Apply one setting, then store it. Raises BadInput if it could only be applied."""
        changes: dict[KeyPath, object] = {(key,): value}
        if isinstance(value, dict):
            bound = self.values.keys
            changes = {(key, name): new for name, new in value.items() if bound.get(name) != new}
        self.values = replace(self.values, **{key: value})
        if key == "name":
            self.on_rename(self.values.name)
        try:
            with blaming(self._name):
                self._store(changes)
        except BadInput as error:
            raise BadInput(f"not saved, to keep the file as it is. {error}") from error
        except OSError as error:
            raise BadInput(f"not saving the settings: {reason(error)}") from error

    def _store(self, changes: dict[KeyPath, object]) -> None:
        file = _readable(self._bytes())
        text = edited_toml(file.text, changes)
        text = file.restored(text, superseded=[folded(path[-1]) for path in changes])
        write_bytes(self.path, text.encode(errors="surrogateescape"))

    def _bytes(self) -> bytes:
        try:
            return read_bytes(self.path)
        except BadInput as error:
            if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                return b""
            raise

    def _parse(self, file: ReadableToml) -> tuple[Settings, list[_Fault]]:
        """The settings, and what is wrong with each thing that they leave out."""
        faults = [
            _Fault(f"line {number}", f"{quoted(line)} is not valid TOML, or repeats a key")
            for number, line in file.unreadable.items()
        ]
        values: dict[str, object] = {}
        for written, value in (parse_toml(file.text) if file.text else {}).items():
            try:
                key = parse_word(written, Settings.__struct_fields__, "key")
                if key in values:
                    raise BadInput(f"the key '{key}' is given twice: keep one")
                if key == "keys":
                    values[key], unusable = usable_bindings(as_table(value, key), self._check_keys)
                    faults += [_Fault("a key binding", why) for why in unusable]
                else:
                    values[key] = _value(key, value)
            except BadInput as error:
                faults.append(_Fault("a setting", str(error)))
        return replace(Settings(), **values), faults


def _readable(data: bytes) -> ReadableToml:
    return ReadableToml(decoded(data, keep_stray_bytes=True), tables=["keys"])


def _value(key: str, value: object) -> object:
    if key == "name":
        with blaming("name"):
            if re.search("[\\udc80-\\udcff]", name := as_text(value)):
                raise BadInput("it is not UTF-8: save the file as UTF-8 text")
            return parse_name(name)
    words = options(key)
    return parse_word(value, words, key) if words else parse_switch(value, key)
