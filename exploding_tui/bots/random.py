"""The `random` bot."""

from collections.abc import Sequence
from random import Random

from exploding_tui.engine import AnyEvent, Move, View


class RandomBot:
    """Every legal move is as likely as any other."""

    def choose(self, view: View, events: Sequence[AnyEvent], rng: Random) -> Move:
        return rng.choice(view.legal)
