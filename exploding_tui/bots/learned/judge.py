"""A seat's chance of winning after each move, in a game with rivals."""

from collections.abc import Sequence
from math import exp

from exploding_tui.analysis.review import Appraisal
from exploding_tui.bots.learned.candidates import candidates
from exploding_tui.bots.learned.features import Features, Numbers
from exploding_tui.bots.learned.instinct import likings
from exploding_tui.bots.learned.memory import Memory, remembered
from exploding_tui.bots.learned.network import network
from exploding_tui.engine import AnyEvent, View
from exploding_tui.engine.order import seats_after

PLAYERS = ("random", "easy", "normal", "person", "hard")
"""The kinds of player that it tells apart. A custom bot counts as a person."""
NOISE = 0.03
"""A smaller difference between two moves is too often wrong to be called a mistake."""

_PLAUSIBLE = 0.1
_JUST_BELOW = 1e-6


class Judge:
    """For one seat of one game. It allows for how well each seat plays, its own included."""

    def __init__(self, levels: Sequence[str | None]) -> None:
        self._players = [level if level in PLAYERS else "person" for level in levels]
        self._memory: Memory | None = None

    def appraise(self, view: View, events: Sequence[AnyEvent]) -> Appraisal:
        """The best move is always one that `hard` might make.

        Among dozens of moves, the highest estimate would often be only the luckiest error.
        """
        self._memory = remembered(self._memory, view, events)
        features, sound = Features(view, self._memory), candidates(view, self._memory)
        liked = zip(sound, likings(features, sound), strict=True)
        plausible = {move for move, liking in liked if liking >= _PLAUSIBLE}
        situation = features.situation() + self._company(view)
        scores = network("judge").scores(situation, list(map(features.move, view.legal)))
        chances = {move: _chance(score) for move, score in zip(view.legal, scores, strict=True)}
        ceiling = max(chances[move] for move in plausible) * (1 - _JUST_BELOW)
        for move in chances.keys() - plausible:
            chances[move] = min(chances[move], ceiling)
        return Appraisal(chances, margin=NOISE / 2)

    def _company(self, view: View) -> Numbers:
        assert view.seat
        rivals = [self._players[seat - 1] for seat in seats_after(view, view.seat)]
        return [
            *(self._players[view.seat - 1] == kind for kind in PLAYERS),
            *(rivals[0] == kind for kind in PLAYERS),
            *(rivals.count(kind) / len(rivals) for kind in PLAYERS),
        ]


def _chance(log_odds: float) -> float:
    """Never quite 0 or 1, since it is only an estimate."""
    return 1 / (1 + exp(-min(max(log_odds, -6), 6)))
