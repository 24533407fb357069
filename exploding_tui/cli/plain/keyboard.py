"""Lines from standard input, and what a typed line means."""

import asyncio
import re
import sys
from collections.abc import Callable, Mapping, Sequence

from exploding_tui.common.text import folded
from exploding_tui.common.waiting import in_daemon_thread
from exploding_tui.engine import IllegalMove, Move, View, parse_move
from exploding_tui.engine.moves import COMBO_SIZES
from exploding_tui.engine.refusals import why_illegal
from exploding_tui.storage.keys import CARD_KEYS, DEFAULT_KEYS, SCREEN_KEYS, keys_in_force

_LONGEST_LINE = 4096


class Keyboard:
    def __init__(self) -> None:
        self._stdin = sys.stdin
        self._reading: asyncio.Task[str | None] | None = None
        self.list_charms: Callable[[], None] | None = None
        """Set during a game, for a keyboard that is also read while no move is wanted."""

    @property
    def is_a_terminal(self) -> bool:
        return bool(self._stdin and self._stdin.isatty())

    async def line(self) -> str | None:
        """None at the end of the input. If the wait is cancelled, the next one gets the line."""
        self._reading = self._reading or asyncio.create_task(in_daemon_thread(self._read))
        line = await asyncio.shield(self._reading)
        self._reading = None
        return line

    def _read(self) -> str | None:
        rest = line = self._stdin.readline(_LONGEST_LINE) if self._stdin else ""
        while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
            rest = self._stdin.readline(_LONGEST_LINE)
        return line.strip() if line else None


_TYPED_IDS = ("draw", *CARD_KEYS, *COMBO_SIZES, "pass", "hint", "log", "charms", "help", "quit")


def spelled_out(line: str, remapped: Mapping[str, str]) -> str:
    """The line with a leading key written as its word.

    A remapped word keeps its default key too, while that key is free.
    """
    first, _, rest = folded(line).partition(" ")
    bindings = (
        ("charms", SCREEN_KEYS["charms"]),
        *DEFAULT_KEYS.items(),
        *keys_in_force(remapped).items(),
    )
    word = {key.lower(): name for name, key in bindings}.get(first)
    return f"{word} {rest}".strip() if len(first) == 1 and word in _TYPED_IDS else line


def read_move(line: str, view: View, names: Sequence[str]) -> Move:
    """Raises BadInput, saying why, unless it is a legal move."""
    by_that_verb = [move for move in view.legal if move.verb == folded(line)]
    if len(by_that_verb) == 1 and by_that_verb[0].verb in CARD_KEYS:
        return by_that_verb[0]  # as on the full screen, a sole target need not be named
    move = parse_move(_in_notation(line, view, names))
    if move not in view.legal:
        raise IllegalMove(why_illegal(view, move))
    return move


def _in_notation(line: str, view: View, names: Sequence[str]) -> str:
    """Accept a name for a seat, top or bottom for a slot, and bare places for an order."""
    text = folded(line)
    if view.phase == "order" and text[:1].isdigit():
        return f"order {text}"
    if text in ("insert top", "insert bottom"):
        return f"insert {1 if text.endswith('top') else view.pile_size + 1}"
    for seat, name in enumerate(names, 1):
        pattern = rf"((?:pair|triple) \w+|(?!give |pair |triple )\w+) {re.escape(folded(name))}"
        if not name.isdigit() and (named := re.fullmatch(pattern + r"((?: \D+)?)", text)):
            return f"{named[1]} {seat}{named[2]}"
    return line
