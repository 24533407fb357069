"""Changing a rules file that a person may have written, and keeping their comments and layout."""

from collections.abc import Iterator

from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import parse_word
from exploding_tui.engine.cards import parse_card
from exploding_tui.engine.modes import DEFAULT_MODE, Choices, mode_for, resolve
from exploding_tui.storage.documents import Document, as_table, parse_toml
from exploding_tui.storage.rules_file import KEYS, parse_choices
from exploding_tui.storage.toml_edit import Place, with_value

_TABLES = ("hand", "pile")


def with_choices(text: str, wanted: Choices) -> str:
    """No line is taken out: a key that is no longer set gets the value that the mode gives it."""
    for place, value in _changes(parse_toml(text), wanted):
        text = with_value(text, place, value)
    if resolve(parse_choices(parse_toml(text))) != resolve(wanted):
        raise BadInput("it cannot be changed in place: edit it by hand")
    return text


def _changes(document: Document, wanted: Choices) -> Iterator[tuple[Place, object]]:
    """Each place is spelled as the file spells it."""
    written, rules = parse_choices(document), resolve(wanted)
    spelling = {parse_word(key, KEYS, "key"): key for key in document}
    if rules.mode != (written.mode or DEFAULT_MODE):
        yield (spelling.get("mode", "mode"),), rules.mode
    if rules.players != (written.players or mode_for(rules.mode, None).players):
        yield (spelling.get("players", "players"),), rules.players
    for key in (key for key in KEYS if key not in ("mode", "players", *_TABLES)):
        old, new = getattr(written, key), getattr(rules, key)
        if old != new and (old is not None or getattr(wanted, key) is not None):
            yield (spelling.get(key, key),), new
    for key in _TABLES:
        table = spelling.get(key, key)
        cards = {parse_card(name): name for name in as_table(document.get(table, {}), key)}
        old, new = getattr(written, key), dict(getattr(rules, key))
        for card in old | getattr(wanted, key):
            if old.get(card) != new.get(card, 0):
                yield (table, cards.get(card, card)), new.get(card, 0)
