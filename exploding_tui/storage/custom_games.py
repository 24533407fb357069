"""Custom games, saved by name as rules files in the settings folder."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from exploding_tui.common.errors import BadInput, printable, quoted, reason
from exploding_tui.common.text import parse_name
from exploding_tui.engine.modes import MODES, Choices
from exploding_tui.storage.documents import (
    blaming,
    parse_toml,
    read_text,
    write_bytes,
)
from exploding_tui.storage.folders import Folders
from exploding_tui.storage.rules_edit import with_choices
from exploding_tui.storage.rules_file import parse_choices

# Windows takes these for devices, whatever follows a dot.
_DEVICE = r"^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³])(?= *(\.|$))"
_UNSAFE_NAME = rf'(?i)[<>:"/\\|?*]|^\.|\.$|{_DEVICE}'


class CustomGames:
    def __init__(self, folders: Folders) -> None:
        self._folder = folders.settings / "games"
        self._shown = folders.shown

    def names(self) -> list[str]:
        try:
            stems = [path.stem for path in self._folder.glob("*.toml")]
        except OSError:
            return []
        return sorted((stem for stem in stems if printable(stem) == stem), key=str.casefold)

    def load(self, name: str) -> Choices:
        path = self._path(name)
        with blaming(self._shown(path)):
            return parse_choices(parse_toml(read_text(path)))

    def save(self, name: str, choices: Choices) -> None:
        import tomlkit

        with _failing_to("save", name):
            text = tomlkit.dumps(msgspec.to_builtins(choices, str_keys=True))
            write_bytes(self._path(parse_game_name(name)), text.encode())

    def edit(self, name: str, choices: Choices) -> None:
        """Only the values that differ are rewritten."""
        path = self._path(name)
        with _failing_to("save", name), blaming(self._shown(path)):
            write_bytes(path, with_choices(read_text(path), choices).encode())

    def rename(self, name: str, new_name: str) -> None:
        with _failing_to("rename", name):
            self._path(name).rename(self._path(parse_game_name(new_name)))

    def delete(self, name: str) -> None:
        with _failing_to("delete", name):
            self._path(name).unlink(missing_ok=True)

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.toml"


@contextmanager
def _failing_to(verb: str, name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"cannot {verb} {quoted(name)}: {reason(error)}") from error


def label_for(name: str) -> str:
    """What a saved game is played as. It may be older than a mode that has taken its name."""
    return f"own: {name}" if name in (*MODES, "custom") else name


def parse_game_name(text: str) -> str:
    """A name that is a plain file name on every system."""
    name = parse_name(text)
    if unsafe := re.search(_UNSAFE_NAME, name):
        raise BadInput(f"a file name cannot have {quoted(unsafe.group())} there: choose another")
    return name
