"""The `easy` bot."""

from collections.abc import Sequence
from random import Random

from exploding_tui.analysis.knowledge import Knowledge, caught_up
from exploding_tui.analysis.outlook import aimed_at, play_stands
from exploding_tui.bots.basics import first_of, least_useful_gift
from exploding_tui.engine import AnyEvent, Move, View
from exploding_tui.engine.cards import JUNK
from exploding_tui.engine.cards.traits import (
    DODGES,
    ESCAPES,
    PEEKS,
)
from exploding_tui.engine.moves import DRAW, NOPE, PASS, pick_of


class EasyBot:
    """Never walks into an explosive that it has seen, but spends early and sets no traps."""

    def __init__(self) -> None:
        self._knowledge: Knowledge | None = None

    def choose(self, view: View, events: Sequence[AnyEvent], rng: Random) -> Move:
        match view.phase:
            case "give":
                return least_useful_gift(view)
            case "insert":
                return rng.choice(view.legal)
            case "nope":
                minds = NOPE in view.legal and aimed_at(view, view.seat) and play_stands(view)
                return NOPE if minds and rng.random() < 0.6 else PASS
        self._knowledge = caught_up(self._knowledge, view, events)
        return _take_turn(view, self._knowledge.risk().chance, rng) or DRAW


def _take_turn(view: View, risk: float, rng: Random) -> Move | None:
    if risk == 1:
        return first_of(view, *DODGES)
    steals = [move for move in view.legal if _is_simple_steal(move)]
    if steals and rng.random() < 0.4:
        return rng.choice(steals)
    if risk and rng.random() < 0.1 + risk:
        return first_of(view, *PEEKS, *reversed(ESCAPES))
    return None


def _is_simple_steal(move: Move) -> bool:
    return pick_of(move) in ("given", "random") and move.card in (None, *JUNK)
