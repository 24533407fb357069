"""Rules as people write them: in a TOML file, in flags, and inside a game file."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import get_args

from exploding_tui.common.errors import BadInput, quoted
from exploding_tui.common.text import Word, parse_count, parse_switch, parse_word, split_list
from exploding_tui.engine.cards import Card, parse_card
from exploding_tui.engine.modes import MODES, Choices
from exploding_tui.engine.rules import MAX_CARDS, MAX_PLAYERS, AfterDefuse, Rules, SkipRule
from exploding_tui.storage.documents import (
    Document,
    as_table,
    blaming,
    parse_toml,
    read_text,
    with_keys,
)

KEYS = Choices.__struct_fields__


def load_choices(path: Path) -> Choices:
    with blaming(path):
        return parse_choices(parse_toml(read_text(path)))


def parse_choices(table: Document) -> Choices:
    given = with_keys(table, KEYS)

    def word(key: str, choices: Iterable[Word]) -> Word | None:
        return parse_word(given[key], choices, key) if key in given else None

    def count(key: str, least: int, most: int) -> int | None:
        return parse_count(given[key], key, least, most) if key in given else None

    return Choices(
        mode=word("mode", MODES),
        players=count("players", 1, MAX_PLAYERS),
        deal=count("deal", 0, MAX_CARDS),
        after_defuse=word("after_defuse", get_args(AfterDefuse)),
        skip=word("skip", get_args(SkipRule)),
        combos=parse_switch(given["combos"], "combos") if "combos" in given else None,
        hand=_counts(as_table(given.get("hand", {}), "hand").items(), "hand"),
        pile=_counts(as_table(given.get("pile", {}), "pile").items(), "pile"),
    )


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
    table = {key: getattr(rules, key) for key in KEYS}
    return table | {"hand": dict(rules.hand), "pile": dict(rules.pile)}


def _counts(pairs: Iterable[tuple[str, object]], where: str) -> dict[Card, int]:
    counts: dict[Card, int] = {}
    for name, count in pairs:
        card = parse_card(name)
        if card in counts:
            raise BadInput(f"{card} is given twice in the {where}: keep one")
        counts[card] = parse_count(count, f"the count of {card} in the {where}", 0, MAX_CARDS)
    return counts
