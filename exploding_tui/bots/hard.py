"""The `hard` bot."""

from collections.abc import Sequence
from random import Random

from exploding_tui.analysis.knowledge import Knowledge, caught_up
from exploding_tui.analysis.review import Appraisal
from exploding_tui.analysis.solver import exact_chances
from exploding_tui.bots.alone import move_alone
from exploding_tui.bots.learned.candidates import candidates
from exploding_tui.bots.learned.features import Features
from exploding_tui.bots.learned.instinct import likings
from exploding_tui.bots.learned.memory import Memory, remembered
from exploding_tui.engine import AnyEvent, Move, View


class HardBot:
    """It learned the game by playing itself. Alone, it follows the solver where that reaches."""

    def __init__(self, use_solver: bool = True) -> None:
        self._use_solver = use_solver
        self._knowledge: Knowledge | None = None
        self._memory: Memory | None = None

    def choose(self, view: View, events: Sequence[AnyEvent], rng: Random) -> Move:
        if len(view.legal) == 1:
            return view.legal[0]
        if view.rules.solo:
            self._knowledge = caught_up(self._knowledge, view, events)
            if self._use_solver and (chances := exact_chances(self._knowledge)):
                return Appraisal(chances).best
            return move_alone(self._knowledge, events)
        self._memory = remembered(self._memory, view, events)
        moves = candidates(view, self._memory)
        return rng.choices(moves, likings(Features(view, self._memory), moves))[0]
