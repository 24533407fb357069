"""Game files: JSON that holds a seed, the rules and every move."""

from functools import lru_cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from exploding_tui.common.errors import BadInput, nearest, printable, quoted, unknown
from exploding_tui.common.text import (
    folded,
    json_text,
    parse_count,
    parse_name,
    parse_seed,
    parse_switch,
)
from exploding_tui.engine import Move, Rules, parse_move
from exploding_tui.engine.cards import Cards, parse_card
from exploding_tui.engine.record import Record, Seat
from exploding_tui.engine.replay import last_state
from exploding_tui.engine.rules import MAX_CARDS, REVISION
from exploding_tui.engine.setup import Position
from exploding_tui.storage.documents import (
    Document,
    as_list,
    as_table,
    blaming,
    parse_json,
    read_text,
    with_keys,
)
from exploding_tui.storage.rules_file import KEYS, parse_choices, rules_table

FORMAT = 1
MAX_MOVES = 50_000
_KEYS = ("format", "engine", "seed", "rules", "position", "moves", "digest")
_cached_move = lru_cache(maxsize=4096)(parse_move)


def load_game(path: Path) -> Record:
    """Read a game file, and check it by playing it through."""
    with blaming(path):
        record = parse_game(parse_json(read_text(path)))
        last_state(record)
        return record


def dump_game(record: Record) -> str:
    return json_text(game_table(record))


def game_table(record: Record) -> Document:
    table: Document = {
        "format": FORMAT,
        "engine": record.engine,
        "seed": record.seed,
        "rules": rules_table(record.rules),
        "position": msgspec.to_builtins(record.position),
        "label": record.label,
        "seats": msgspec.to_builtins(record.seats),
        "moves": [str(move) for move in record.moves],
        "stood_in": list(record.stood_in) or None,
        "digest": record.digest,
    }
    return {key: value for key, value in table.items() if value is not None}


def parse_game(table: Document) -> Record:
    given = {folded(key): value for key, value in table.items() if value is not None}
    _version(given, "format", FORMAT)
    engine = _version(given, "engine", REVISION)
    _check_keys(given)
    if not isinstance(given["seed"], str | int):
        raise BadInput(f"the seed must be text, not {quoted(given['seed'])}")
    position = _position(given["position"]) if "position" in given else None
    rules = _rules(as_table(given["rules"], "rules"), position)
    moves = _moves(as_list(given.get("moves", []), "moves"))
    return Record(
        rules=rules,
        seed=parse_seed(str(given["seed"])),
        seats=_seats(given.get("seats"), rules.players),
        label=_label(given.get("label", rules.mode)),
        engine=engine,
        position=position,
        moves=moves,
        stood_in=_stood_in(as_list(given.get("stood in", []), "stood_in"), len(moves)),
        digest=str(given["digest"]).strip().lower() if "digest" in given else None,
    )


def _version(given: Document, key: str, newest: int) -> int:
    version = parse_count(given.get(key, 1), key, 1, 10**9)
    if version > newest:
        raise BadInput(
            f"the game is from a newer version ({key} {version}, and this one reads "
            f"{newest}): upgrade exploding-tui"
        )
    return version


def _check_keys(given: Document) -> None:
    """Other programs may add keys of their own, so only a likely slip is refused."""
    absent = [key for key in _KEYS if key not in given]
    for key in given:
        if key not in (*_KEYS, "label", "seats") and nearest(key, absent, cutoff=0.8):
            raise BadInput(unknown("key", key, absent))
    for key in ("format", "seed", "rules"):
        if key in absent:
            raise BadInput(f'"{key}" is missing: a game file needs "format", "seed" and "rules"')


def _rules(table: Document, position: Position | None) -> Rules:
    given = with_keys(table, KEYS)
    mode = _label(given.pop("mode", "custom"))
    choices = parse_choices(given)
    players = choices.players or (len(position.hands) if position else 1)
    defaults = Rules(mode=mode, players=players, skip="bury" if players == 1 else "pass")
    return choices.applied_to(defaults)


def _label(value: object) -> str:
    return printable(str(value).strip())[:40]


def _position(value: object) -> Position:
    given = with_keys(as_table(value, "position"), Position.__struct_fields__)
    hands = as_list(given.get("hands"), "the position's hands")
    rolls = as_list(given.get("rolls", []), "the position's rolls")
    return Position(
        pile=_cards(given.get("pile"), "the position's pile"),
        hands=tuple(_cards(hand, "a hand") for hand in hands),
        show_top=parse_count(given.get("show_top", 0), "show_top", 0, MAX_CARDS),
        show_hands=parse_switch(given.get("show_hands", False), "show_hands"),
        dealt=parse_switch(given.get("dealt", False), "dealt"),
        rolls=tuple(_cards(roll, "a roll") for roll in rolls),
    )


def _cards(value: object, what: str) -> Cards:
    names = as_list(value, what)
    if len(names) > MAX_CARDS:
        raise BadInput(f"too many cards in {what}: {len(names):,}, and the limit is {MAX_CARDS:,}")
    return tuple(parse_card(name) for name in names)


def _moves(texts: list[object]) -> tuple[Move, ...]:
    moves = []
    for number, text in enumerate(texts, 1):
        with blaming(f"move {number}"):
            if number > MAX_MOVES:
                raise BadInput("no game is this long")
            moves.append(_cached_move(str(text)))
    return tuple(moves)


def _stood_in(numbers: list[object], moves: int) -> tuple[int, ...]:
    return tuple(sorted({parse_count(n, "a move in stood_in", 1, moves) for n in numbers}))


def _seats(value: object, players: int) -> tuple[Seat, ...]:
    """Seats only name the players, so a file without ours still opens."""
    try:
        seats = msgspec.convert(value, tuple[Seat | str, ...])
    except msgspec.ValidationError:
        seats = ()
    if len(seats) != players:
        return tuple(Seat(f"Player {number}") for number in range(1, players + 1))
    named = (Seat(seat) if isinstance(seat, str) else seat for seat in seats)
    return tuple(replace(s, name=parse_name(s.name), bot=s.bot and printable(s.bot)) for s in named)
