"""The `planner` bot, which tries its moves on games that it imagines."""

from collections.abc import Sequence
from math import sqrt
from random import Random

from exploding_tui.analysis.meter import Meter
from exploding_tui.analysis.review import Appraisal
from exploding_tui.bots.imagination import Imagination
from exploding_tui.bots.playout import play_on, quick_move
from exploding_tui.engine import AnyEvent, Move, View
from exploding_tui.engine.cards import DEFINITIONS

EFFORT = 3_000
"""How many imagined moves a decision may take. A count, unlike a time, lets a seed repeat."""
_FEWEST_SAMPLES, _MOST_SAMPLES = 4, 64
_NEAR_SLOTS = 4
APPRAISAL_EFFORT = 6 * EFFORT


class PlannerBot:
    """It knows no card or charm by name, so it can play by any rules."""

    def __init__(self, styles: Sequence[str | None] = ()) -> None:
        """`styles` say how each seat plants. Without them, all are taken for strangers."""
        self._styles = styles
        self._meter: Meter | None = None

    def choose(self, view: View, events: Sequence[AnyEvent], rng: Random) -> Move:
        if len(view.legal) == 1:
            return view.legal[0]
        trial = self._trial(view, events, rng)
        moves = _worth_trying(view, trial.first_thought)
        while len(moves) > 1 and trial.may_go_on(EFFORT):
            trial.sample(moves)
            moves = trial.contenders(moves)
        # Between equals, its first thought is the least likely to waste a card.
        return max(moves, key=lambda move: trial.wins(move) + (move == trial.first_thought) / 2)

    def appraise(
        self,
        view: View,
        events: Sequence[AnyEvent],
        also: Move | None = None,
        effort: int = APPRAISAL_EFFORT,
    ) -> Appraisal:
        """The chance of winning after each move that is worth a thought, and after `also`."""
        trial = self._trial(view, events, Random(len(events)))
        moves = list(
            dict.fromkeys([*_worth_trying(view, trial.first_thought), also or view.legal[0]])
        )
        while trial.may_go_on(effort // (1 if len(moves) > 1 else 10), most=200):
            trial.sample(moves)
        chances = {move: trial.wins(move) / trial.samples for move in moves}
        # Two moves can end differently only in the games that one of them wins.
        differing = min(trial.samples, 2 * max(1, *map(trial.wins, moves)))
        return Appraisal(chances, margin=0.5 * sqrt(differing) / trial.samples)

    def _trial(self, view: View, events: Sequence[AnyEvent], rng: Random) -> "_Trial":
        if not (self._meter and self._meter.catch_up(view, events)):
            self._meter = Meter(view, events, self._styles or [None] * view.rules.players)
        return _Trial(self._meter, events, rng)


class _Trial:
    """Each move is played out on the same imagined games, so luck does not come between them."""

    def __init__(self, meter: Meter, events: Sequence[AnyEvent], rng: Random) -> None:
        self._imagination, self._rng, self._seat = Imagination(meter, events), rng, meter.view.seat
        self._results: dict[Move, list[bool]] = {}
        self.samples = self._effort = 0
        self.first_thought = quick_move(*self._imagination.game(self._rng), rng)

    def may_go_on(self, effort: int, most: int = _MOST_SAMPLES) -> bool:
        is_cheap = self.samples < _FEWEST_SAMPLES and self._effort < 3 * effort
        return is_cheap or (self._effort < effort and self.samples < most)

    def sample(self, moves: Sequence[Move]) -> None:
        (state, sights), luck = self._imagination.game(self._rng), self._rng.getrandbits(32)
        for move in moves:
            winner, effort = play_on(state, sights.copy(), move, Random(luck))
            self._results.setdefault(move, []).append(winner == self._seat)
            self._effort += effort
        self.samples += 1

    def wins(self, move: Move) -> int:
        return sum(self._results.get(move, ()))

    def contenders(self, moves: list[Move]) -> list[Move]:
        """It drops a move that is clearly behind the best, so that the rest get the effort."""
        best = max(moves, key=self.wins)

        def is_behind(move: Move) -> bool:
            differing = sum(map(bool.__ne__, self._results[move], self._results[best]))
            is_the_same = self.samples >= 16 and not differing and move != self.first_thought
            return is_the_same or self.wins(best) - self.wins(move) > 1.8 * sqrt(differing)

        return [move for move in moves if move == best or not is_behind(move)]


def _worth_trying(view: View, first_thought: Move) -> list[Move]:
    def is_worth_trying(move: Move) -> bool:
        if move.slot:
            return move.slot <= _NEAR_SLOTS or move.slot > view.pile_size
        return move.wanted is None or move.wanted == dearest

    dearest = max(view.rules.holdable, key=lambda card: DEFINITIONS[card].worth, default=None)
    moves = [move for move in view.legal if is_worth_trying(move)] or list(view.legal)
    return [first_thought, *moves] if first_thought in {*view.legal} - {*moves} else moves
