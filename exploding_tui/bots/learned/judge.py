"""A seat's chance of winning after each move, in a game with rivals."""

from collections.abc import Sequence
from math import exp

from exploding_tui.analysis.outlook import explosives_left, ways_out
from exploding_tui.analysis.review import Appraisal
from exploding_tui.bots.learned.features import Features, Numbers
from exploding_tui.bots.learned.memory import Memory, remembered
from exploding_tui.bots.learned.network import network
from exploding_tui.bots.learned.policy import candidates, deadly_places, likings
from exploding_tui.engine import AnyEvent, Move, View
from exploding_tui.engine.moves import DRAW
from exploding_tui.engine.order import seats_after

PLAYERS = ("random", "easy", "normal", "person", "hard")
"""The kinds of player that it tells apart. A custom bot counts as a person."""
NOISE = 0.03
"""A smaller difference between two moves is too often wrong to be called a mistake."""

_LIKENESSES: dict[str | None, str] = {"level3": "normal", "level6": "hard", "level8": "hard"}
_PLAUSIBLE = 0.1
_JUST_BELOW = 1e-6


class Judge:
    """For one seat of one game. It allows for how well each seat plays, its own included."""

    def __init__(self, levels: Sequence[str | None]) -> None:
        self._players = [
            each if each in PLAYERS else _LIKENESSES.get(each, "person") for each in levels
        ]
        self._memory: Memory | None = None

    def appraise(self, view: View, events: Sequence[AnyEvent]) -> Appraisal:
        """The best move is always one that `hard` might make.

        Among dozens of moves, the highest estimate would often be only the luckiest error.
        """
        self._memory = remembered(self._memory, view, events)
        lost = _certain_losses(view, deadly_places(view, self._memory))
        features, sound = Features(view, self._memory), candidates(view, self._memory)
        sound = [move for move in sound if move not in lost] or sound
        liked = zip(sound, likings(features, sound), strict=True)
        plausible = {move for move, liking in liked if liking >= _PLAUSIBLE}
        situation = features.situation() + self._company(view)
        scores = network("judge").scores(situation, list(map(features.move, view.legal)))
        chances = {move: _chance(score) for move, score in zip(view.legal, scores, strict=True)}
        chances |= dict.fromkeys(lost, 0.0)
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


def _certain_losses(view: View, deadly: set[int]) -> list[Move]:
    """Good players never make these moves, so the network has not learned what they cost."""
    if view.phase != "turn":
        return []
    has_a_defuse = "defuse" in view.hand
    fatal = {at for at in deadly if at + 1 == view.doom_slot or not has_a_defuse}
    plays = {move: view.action(move.verb) for move in view.legal if move != DRAW}
    lost = [move for move, action in plays.items() if action.digs and view.pile_size - 1 in fatal]
    if 0 not in fatal:
        return lost
    may_gain_a_card = any(act.pick or act.digs for move, act in plays.items() if move not in lost)
    if ways_out(view, fatal) or may_gain_a_card or (has_a_defuse and explosives_left(view)):
        return [DRAW, *lost]
    return list(view.legal)


def _chance(log_odds: float) -> float:
    """Never quite 0 or 1, since it is only an estimate."""
    return 1 / (1 + exp(-min(max(log_odds, -6), 6)))
