"""Changing one value in TOML that a person wrote, and no other character.

An editing library would refuse the slips that `parse_toml` forgives. So the likely edits are
tried in turn, and the parser says which one changed that value alone.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import folded
from exploding_tui.storage.documents import Document, parse_toml, plain_typography

Place = tuple[str, ...]
"""A key, or a table and a key in it."""

_VALUE = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5} | \'\'\'.*?'{3,5} | "(?:\\.|[^"\\\r\n])*" | '[^'\r\n]*'
    | [“”"][^\r\n]*?[“”"] | [‘’'][^\r\n]*?[‘’'] | \[[^\]]*\] | \{[^}]*\}
    | [^\s\#,}]+(?:[^\S\r\n]+[^\s\#,}]+)*''',
    re.VERBOSE | re.DOTALL,
)
_EQUALS = re.compile(r"=[^\S\r\n]*")
_LINE_END = re.compile(r"\r\n|\r|\n")


def with_value(text: str, place: Place, value: object) -> str:
    before = _values(parse_toml(text))
    target = tuple(map(folded, place))
    if _is(before.get(target), value):
        return text
    for literal in _literals(value):
        edits = _replacements if target in before else _additions
        for edited in edits(text, place, literal):
            with suppress(BadInput):
                after = _values(parse_toml(edited))
                # In a file with slips, a bare `true` is read as a word.
                changed = _is(after.get(target), value) or after.get(target) == literal
                if changed and _rest(after, target) == _rest(before, target):
                    return edited
    raise BadInput(f"{'.'.join(place)} cannot be changed alone: edit it by hand")


def _is(found: object, value: object) -> bool:
    return type(found) is type(value) and found == value  # 1 equals True


def _values(document: Document) -> dict[Place, object]:
    values: dict[Place, object] = {}
    for key, value in document.items():
        if isinstance(value, dict):
            values |= {(folded(key), folded(inner)): item for inner, item in value.items()}
        else:
            values.setdefault((folded(key),), value)
    return values


def _rest(values: dict[Place, object], target: Place) -> dict[Place, str]:
    """The other values, in a form that mending the file's last slip does not change."""
    rest = ((key, value) for key, value in values.items() if key != target)
    return {key: plain_typography(str(value)).lower() for key, value in rest}


def _literals(value: object) -> Iterator[str]:
    if isinstance(value, int):  # a bool is one too
        yield str(value).lower()
        return
    text = str(value)
    yield '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"'
    # In a file with slips, a curly quote or an equals sign in the text would be "put right".
    yield '"' + re.sub(r"[^\w ]", lambda mark: f"\\U{ord(mark[0]):08X}", text) + '"'


def _replacements(text: str, place: Place, literal: str) -> Iterator[str]:
    for equals in _EQUALS.finditer(text):
        if old := _VALUE.match(text, equals.end()):
            yield text[: old.start()] + literal + text[old.end() :]


def _additions(text: str, place: Place, literal: str) -> Iterator[str]:
    newline = found[0] if (found := _LINE_END.search(text)) else "\n"
    entry = f"{place[-1]} = {literal}"

    def with_line(line: str) -> Iterator[str]:
        """After the last line that it can follow, or else at the very top."""
        for last in reversed(list(re.finditer(r"[^\r\n]+", text))):
            if last[0].strip() and not last[0].lstrip().startswith("#"):
                yield text[: last.end()] + newline + line + text[last.end() :]
        if not parse_toml(text):
            yield ended + line + newline
        yield line + newline + text

    ended = text + newline if text and not text.endswith(("\r", "\n")) else text
    if len(place) == 1:
        yield from with_line(entry)
        return
    table = next((key for key in parse_toml(text) if folded(key) == folded(place[0])), None)
    if table is None:
        yield (ended and ended + newline) + f"[{place[0]}]{newline}{entry}{newline}"
        return
    yield from with_line(entry)
    yield from with_line(f"{table}.{entry}")
    for brace in re.finditer("{", text):
        for comma in (",", " "):
            yield f"{text[: brace.end()]} {entry}{comma}{text[brace.end() :]}"
