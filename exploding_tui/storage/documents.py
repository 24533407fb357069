"""Reading and writing small text files, however an editor saved them."""

import codecs
import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from exploding_tui.common.errors import BadInput, printable, quoted, reason
from exploding_tui.common.text import parse_word

MAX_BYTES = 8 << 20
MAX_DEPTH = 32
MAX_TOML_CHARACTERS = 10_000

Document = dict[str, object]

_TOO_LARGE = "the file holds a number that is far too large"
_TYPOGRAPHY = str.maketrans("“”‘’\u00a0\u3000\r", "\"\"''  \n", "\ufeff\u200b")


@contextmanager
def blaming(where: object) -> Iterator[None]:
    """Put the place of a mistake before its message."""
    try:
        yield
    except BadInput as error:
        raise type(error)(f"{printable(str(where))}: {error}") from error


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot be read: {reason(error)}") from error
    if len(data) > MAX_BYTES:
        raise BadInput("the file is too large: the limit is 8 MiB")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise BadInput("the file is binary, or not UTF-8: save it as UTF-8 text")
    return text


def write_text(path: Path, text: str) -> None:
    """Replace the file in one step, so that a full disk or a crash leaves the old one whole."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_text(text, encoding="utf-8", newline="")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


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
    lines = (line.strip() for line in text.split("\n"))
    if sum(len(line) for line in lines if not line.startswith("#")) > MAX_TOML_CHARACTERS:
        raise BadInput("the file is far too long, or nested too deeply")
    try:
        return _shallow(tomllib.loads(valid_toml(text)))
    except RecursionError as error:
        raise BadInput("the file is nested too deeply") from error


def valid_toml(text: str) -> str:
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
    text = text.replace("\r\n", "\n").translate(_TYPOGRAPHY)
    words = r"[A-Za-z]{1,20}(?: [A-Za-z]{1,20}){0,3}"
    text = re.sub(rf"(?m)((?:^|[{{,]) {{0,40}})({words})(?= {{0,40}}=)", r'\1"\2"', text)
    return re.sub(rf"(?m)(= {{0,40}})({words})(?= {{0,40}}(?:$|[#,}}]))", r'\1"\2"', text)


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
