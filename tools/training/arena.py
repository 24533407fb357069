"""Builds the simulator with `rustc`, and runs many games in it at once."""

import ctypes
import subprocess
from collections.abc import Sequence
from ctypes import c_size_t, c_uint64, c_void_p
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from exploding_tui.bots.learned.features import MOVE_SIZE, SITUATION_SIZE
from exploding_tui.engine.rules import MAX_PLAYERS
from tools.training.tables import Style, Table

SECRETS_SIZE = 50
COMPANY_SIZE = 3 * len(Style)
UNSETTLED = -1

_KINDS = """alter attack banana blank cactus defuse dig doom duck explosive favor flee future joker
nope reverse rig shuffle skip snipe sock spoon spy swap"""
_ASK = np.dtype([(name, np.intp) for name in ("game", "table", "seat", "style", "moves")])
_WHIMS = {Style.RANDOM: 100, Style.PERSON: 6}
"""The percentage of a style's moves that are made at random."""


class Decisions(NamedTuple):
    """One for each game, sorted by style. `moves` has a row for each move on offer."""

    asks: NDArray[np.void]
    situations: NDArray[np.float32]
    secrets: NDArray[np.float32]
    company: NDArray[np.float32]
    moves: NDArray[np.float32]


def build_simulator(folder: Path) -> ctypes.CDLL:
    source, library = Path(__file__).parent / "simulator" / "lib.rs", folder / "simulator.so"
    flags = (
        "--edition=2021",
        "--crate-type=cdylib",
        "-O",
        "-Cpanic=abort",
        "-Ccodegen-units=1",
        "-Ctarget-cpu=native",
    )
    subprocess.run(["rustc", *flags, source, "-o", library], check=True)
    simulator = ctypes.CDLL(str(library))
    simulator.open_arena.restype = c_void_p
    simulator.random_game.restype = ctypes.c_char_p
    return simulator


def random_game(simulator: ctypes.CDLL, table: Table, seed: int) -> list[str]:
    """A line of JSON for each position."""
    row = np.array(_as_row(table), np.intp)
    transcript: bytes = simulator.random_game(_address(row), c_uint64(seed))
    return transcript.decode().splitlines()


class Arena:
    def __init__(
        self, simulator: ctypes.CDLL, tables: Sequence[Table], games: int, seed: int
    ) -> None:
        self.games, self._simulator = games, simulator
        rows = np.array([_as_row(table) for table in tables], np.intp)
        whims = np.array([_WHIMS.get(style, 0) for style in Style], np.intp)
        self._arena = c_void_p(
            simulator.open_arena(
                _address(rows),
                c_size_t(len(rows)),
                _address(whims),
                c_size_t(games),
                c_uint64(seed),
            )
        )

    def decisions(self) -> Decisions:
        asks = np.empty(self.games, _ASK)
        self._simulator.list_asks(self._arena, _address(asks))
        sizes = (SITUATION_SIZE, SECRETS_SIZE, COMPANY_SIZE)
        situations, secrets, company = (np.empty((self.games, size), np.float32) for size in sizes)
        moves = np.empty((asks["moves"].sum(), MOVE_SIZE), np.float32)
        decisions = Decisions(asks, situations, secrets, company, moves)
        self._simulator.describe(self._arena, *map(_address, decisions))
        return decisions

    def answer(self, asks: NDArray[np.void], choices: NDArray[np.intp]) -> NDArray[np.int8]:
        """For each game and seat: 1 if it has just won, 0 if just lost, or else UNSETTLED."""
        results = np.empty((self.games, MAX_PLAYERS), np.int8)
        self._simulator.answer(self._arena, *map(_address, (asks, choices, results)))
        return results

    def close(self) -> None:
        self._simulator.close_arena(self._arena)


def _as_row(table: Table) -> list[int]:
    rules, styles = table
    hand, pile = ({str(card): n for card, n in counts} for counts in (rules.hand, rules.pile))
    return [
        *(rules.players, rules.deal, rules.after_defuse == "insert", rules.skip == "bury"),
        rules.combos,
        *(counts.get(kind, 0) for counts in (hand, pile) for kind in _KINDS.split()),
        *styles,
        *[0] * (MAX_PLAYERS - len(styles)),
    ]


def _address(array: NDArray[Any]) -> c_void_p:
    return array.ctypes.data_as(c_void_p)
