"""Rules as people write them: in a TOML file, in flags, and inside a game file."""

import re
from collections.abc import Iterable
from pathlib import Path
from types import NoneType
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

import msgspec

from exploding_tui.common.errors import BadInput, quoted
from exploding_tui.common.text import parse_count, parse_switch, parse_word, split_list
from exploding_tui.engine.cards import Card, parse_card
from exploding_tui.engine.modes import MODES, Choices
from exploding_tui.engine.rules import MAX_CARDS, Rules
from exploding_tui.storage.documents import (
    Document,
    as_list,
    as_table,
    blaming,
    parse_toml,
    read_text,
    with_keys,
)

KEYS = Choices.__struct_fields__
Kind = TypeVar("Kind", bound=msgspec.Struct)


def load_choices(path: Path) -> Choices:
    with blaming(path):
        return parse_choices(parse_toml(read_text(path)))


def parse_choices(table: Document) -> Choices:
    given = with_keys(table, KEYS)
    if "mode" in given:
        given["mode"] = parse_word(given["mode"], MODES, "mode")
    return _struct(given, Choices)


def parse_counts(text: str, where: str) -> dict[Card, int]:
    """Read a flag such as `explosive=2,blank=12`."""
    pairs = []
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)  # a comma in 1,000 parts no items
    for item in split_list(re.sub(r"(?<=\d)\s+(?=[^\W\d])", ",", text)):
        card, equals, count = item.replace(":", "=").partition("=")
        if not equals:
            raise BadInput(f"cannot read {quoted(item)} in the {where}: write it like defuse=2")
        pairs.append((card.strip(), count.strip()))
    return _counts(pairs, where)


def rules_table(rules: Rules) -> Document:
    """Every key, with nothing left for a mode to fill in."""
    table: Document = msgspec.to_builtins(Choices.of(rules), str_keys=True)
    counts = {key: table.pop(key, {}) for key in ("hand", "pile")}
    return table | counts


def _struct(table: Document, kind: type[Kind]) -> Kind:
    types = {field.name: field.type for field in msgspec.structs.fields(kind)}
    given = with_keys(table, types)
    return kind(**{key: _value(value, types[key], key) for key, value in given.items()})


def _value(value: object, kind: Any, key: str) -> object:
    """A value as people write it, read by the type that its field declares."""
    origin, parts = get_origin(kind), get_args(kind)
    if NoneType in parts:
        return _value(value, parts[0], key)
    if origin is Annotated and parts[0] is str:
        return parts[1](value)
    if origin is Annotated:
        return parse_count(value, key, parts[1][0], parts[1][-1])
    if origin is Literal:
        return parse_word(value, parts, key.removesuffix("s"))
    if origin is tuple:
        items = split_list(value) if isinstance(value, str) else as_list(value, key)
        return tuple(_value(item, parts[0], key) for item in items)
    if parts == (Card, int):
        return _counts(as_table(value, key).items(), key)
    if origin is dict:
        return _tables(as_table(value, key), parts, key)
    if kind is bool:
        return parse_switch(value, key)
    if kind is int:
        return parse_count(value, key, 0, MAX_CARDS)
    if kind is str:
        return value
    raise NotImplementedError(f"a rules file cannot hold a {kind}")


def _tables(tables: Document, kinds: tuple[Any, ...], key: str) -> dict[object, object]:
    read: dict[object, object] = {}
    for written, table in tables.items():
        name = _value(written, kinds[0], f"a {key}")
        if name in read:
            raise BadInput(f"{key} {name} is given twice: keep one")
        with blaming(f"{key} {name}"):
            read[name] = _struct(as_table(table, "it"), kinds[1])
    return read


def _counts(pairs: Iterable[tuple[str, object]], where: str) -> dict[Card, int]:
    counts: dict[Card, int] = {}
    for name, count in pairs:
        card = parse_card(name)
        if card in counts:
            raise BadInput(f"{card} is given twice in the {where}: keep one")
        counts[card] = parse_count(count, f"the count of {card} in the {where}", 0, MAX_CARDS)
    return counts
