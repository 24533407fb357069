"""The levels between `normal` and `hard`, and the one above."""

from collections.abc import Sequence
from random import Random

from exploding_tui.bots.hard import HardBot
from exploding_tui.bots.learned import knows
from exploding_tui.bots.normal import NormalBot
from exploding_tui.engine import AnyEvent, Move, View

ATTENTION = {"level3": 0.25, "level4": 0.47, "level5": 0.66, "level6": 0.83}
"""The share of its decisions that each level thinks through."""


class DistractedBot:
    """Now and then it goes by rule of thumb, and overlooks what counting and reading would show.

    Neither way of deciding walks into an explosive that it has seen.
    """

    def __init__(self, attention: float) -> None:
        self._attention = attention
        self._thinking, self._habit = HardBot(use_solver=False), NormalBot()

    def choose(self, view: View, events: Sequence[AnyEvent], rng: Random) -> Move:
        thinks = rng.random() < self._attention and (view.rules.solo or knows(view.rules))
        return (self._thinking if thinks else self._habit).choose(view, events, rng)
