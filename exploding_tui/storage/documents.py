"""Reading and writing small text files, however an editor saved them."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from exploding_tui.common.errors import BadInput, printable, quoted, reason
from exploding_tui.common.text import folded, parse_word
from exploding_tui.storage.folders import PRIVATE_FILE, make_folder, sync_folder

MAX_BYTES = 8 << 20
MAX_DEPTH = 32
MAX_TOML_CHARACTERS = 10_000

Document = dict[str, object]
KeyPath = tuple[str, ...]
"""A key, after the names of the tables that it is in."""

_NOT_TEXT = "the file is binary, or not UTF-8: save it as UTF-8 text"
_TOO_LARGE = "the file holds a number that is far too large"
_TYPOGRAPHY = str.maketrans("“”‘’\u00a0\u3000", "\"\"''  ", "\ufeff\u200b")
_BEFORE_A_COMMENT = re.compile(r"""(?:[^#"'“”‘’]|["“”][^"“”]*["“”]|['‘’][^'‘’]*['‘’])*+(?=#)|.*""")


@contextmanager
def blaming(where: object) -> Iterator[None]:
    """Put the place of a mistake before its message."""
    try:
        yield
    except BadInput as error:
        raise type(error)(f"{printable(str(where))}: {error}") from error


def read_text(path: Path) -> str:
    return decoded(read_bytes(path))


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot be read: {reason(error)}") from error
    if len(data) > MAX_BYTES:
        raise BadInput("the file is too large: the limit is 8 MiB")
    return data


def decoded(data: bytes, keep_stray_bytes: bool = False) -> str:
    """Stray bytes in UTF-8 are kept as surrogates, so that they can be written back."""
    encoding = json.detect_encoding(data)
    keeps = keep_stray_bytes and encoding.startswith("utf-8")
    try:
        text = data.decode(encoding, "surrogateescape" if keeps else "strict")
    except UnicodeDecodeError as error:
        raise BadInput(_NOT_TEXT) from error
    if "\0" in text:
        raise BadInput(_NOT_TEXT)
    return text


def write_bytes(path: Path, data: bytes) -> None:
    """Replace the file in one step, so that a full disk or a crash leaves the old one whole.

    It is on the disk when this returns. A new file is private, and an old one keeps its mode.
    """
    path = Path(os.path.realpath(path))
    make_folder(path.parent)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=PRIVATE_FILE)) as file:
            if path.exists():
                _copy_permissions(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
        sync_folder(path.parent)
    finally:
        draft.unlink(missing_ok=True)


def _copy_permissions(source: Path, target: Path) -> None:
    status = source.stat()
    if sys.platform != "win32":
        with suppress(OSError):  # only root may give a file away
            os.chown(target, status.st_uid, status.st_gid)
    with suppress(PermissionError):  # some file systems have no modes
        target.chmod(status.st_mode)


def parse_json(text: str) -> Document:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadInput(f"not valid JSON: {error.msg} on line {error.lineno}") from error
    except RecursionError as error:
        raise BadInput("the file is nested too deeply") from error
    except ValueError as error:
        raise BadInput(_TOO_LARGE) from error
    return _shallow(as_table(document, "the file"))


def parse_toml(text: str) -> Document:
    import tomllib

    # The parser is quadratic in the length of a dotted key, so a long file is refused first.
    lines = (line.strip() for line in re.split(r"[\r\n]+", text))
    if sum(len(line) for line in lines if not line.startswith("#")) > MAX_TOML_CHARACTERS:
        raise BadInput("the file is far too long, or nested too deeply")
    try:
        return _shallow(tomllib.loads(_valid_toml(text)))
    except RecursionError as error:
        raise BadInput("the file is nested too deeply") from error


def edited_toml(
    text: str, changes: Mapping[KeyPath, object], spelling: Callable[[str], str] = folded
) -> str:
    """The text with these values set, or taken out where they are None.

    Comments and layout are kept, and slips are put right, since tomlkit would refuse them.
    Two keys are the same if `spelling` gives the same for both.
    """
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    def as_written(key: str, table: Iterable[str]) -> str:
        return next((written for written in table if spelling(written) == spelling(key)), key)

    parse_toml(text)  # for its limits on length and depth
    if not changes:
        return text
    try:
        document = tomlkit.parse(_valid_toml(text).replace("\r\n", "\n"))
        for path, value in changes.items():
            table: Any = document
            for name in path[:-1]:
                if not isinstance(table.get(name := as_written(name, table)), dict):
                    # Under a dotted key, tomlkit's new heading would take in the lines below it.
                    table[name] = tomlkit.table() if table is document else tomlkit.inline_table()
                table = table[name]
            if value is None:
                del table[as_written(path[-1], table)]
            else:
                table[as_written(path[-1], table)] = value
    except TOMLKitError as error:
        raise BadInput(f"it cannot be changed in place: {printable(str(error))}") from error
    return document.as_string().replace("\n", "\r\n" if "\r\n" in text else "\n")


def _valid_toml(text: str) -> str:
    """The text itself, or the text with the slips of hand-written TOML put right."""
    import tomllib

    errors = []
    for spelling in (str, _tidied):
        try:
            tomllib.loads(candidate := spelling(text))
        except ValueError as error:
            errors.append(printable(str(error)))
        else:
            return candidate
    if "(at line" not in errors[0]:
        errors[0] += f" (line {len(text.splitlines())})"
    raise BadInput(f"not valid TOML: {errors[0][-200:]}")


def as_table(value: object, what: str) -> Document:
    if not isinstance(value, dict):
        raise BadInput(f"{what} must be a table of keys and values, not {quoted(value)}")
    return value


def as_list(value: object, what: str) -> list[object]:
    if not isinstance(value, list):
        raise BadInput(f"{what} must be a list, not {quoted(value)}")
    return value


def as_text(value: object) -> str:
    if type(value) not in (str, int):
        raise BadInput(f"must be text in quotes, not {quoted(value)}")
    return str(value)


def with_keys(table: Document, keys: Iterable[str]) -> Document:
    """The table with each key in its proper spelling. Any other key is refused."""
    keys = list(keys)
    proper: Document = {}
    for written, value in table.items():
        key = parse_word(written, keys, "key")
        if key in proper:
            raise BadInput(f"the key '{key}' is given twice: keep one")
        proper[key] = value
    return proper


def _tidied(text: str) -> str:
    text = re.sub(r"\r\n?", "\n", text)
    return re.sub(r"(?m)^(?![ \t]*#).+", lambda line: _tidied_line(line[0]), text)


def _tidied_line(line: str) -> str:
    """With straight quotes, and with bare words in quotes. A comment stays as it is."""
    import tomllib

    with suppress(ValueError):
        tomllib.loads(line)
        return line
    end = found.end() if (found := re.match(_BEFORE_A_COMMENT, line)) else len(line)
    code = line[:end].translate(_TYPOGRAPHY)
    word = "[A-Za-z]{1,20}"
    key = rf"((?:^|[{{,]) {{0,40}})({word}(?: {word}){{1,3}})(?= {{0,40}}=)"
    value = rf"(= {{0,40}})(?!(?:true|false)\b)({word}(?: {word}){{0,3}})(?= {{0,40}}(?:$|[,}}]))"
    return re.sub(value, r'\1"\2"', re.sub(key, r'\1"\2"', code)) + line[end:]


def _shallow(document: Document) -> Document:
    """Refuse what could not even be quoted in a message."""
    level: list[object] = [document]
    for _ in range(MAX_DEPTH):
        if any(isinstance(item, int) and item.bit_length() > 1000 for item in level):
            raise BadInput(_TOO_LARGE)
        nested = [item for item in level if isinstance(item, dict | list)]
        level = [v for item in nested for v in (item.values() if isinstance(item, dict) else item)]
    if level:
        raise BadInput("the file is nested too deeply")
    return document
