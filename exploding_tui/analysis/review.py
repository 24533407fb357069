"""A finished solo game, move by move: what was luck and what was choice."""

from collections.abc import Sequence

from msgspec import Struct

from exploding_tui.engine.moves import Move

_EXACT_NOISE = 1e-9


class Appraisal(Struct, frozen=True):
    """The chance of winning after each move that could be made."""

    chances: dict[Move, float]
    margin: float = 0.0
    """Half the 95% interval when the chances are simulated, and 0 when they are exact."""

    @property
    def best(self) -> Move:
        """The first of the best moves, so that a draw is preferred to spending a card."""
        top = max(self.chances.values())
        return next(move for move, chance in self.chances.items() if chance > top - _EXACT_NOISE)


class ReviewedMove(Struct, frozen=True):
    number: int
    move: Move
    best: Move
    chance: float
    """Of winning, before the move."""
    cost: float
    """What the move gave away against the best one."""


class Review(Struct, frozen=True):
    """The start, less the cost of the mistakes, plus the luck, is the result: 1 or 0."""

    moves: tuple[ReviewedMove, ...]
    won: bool
    exact: bool
    had_choices: bool

    @property
    def curve(self) -> tuple[float, ...]:
        return (*(move.chance for move in self.moves), float(self.won))

    @property
    def mistakes(self) -> tuple[ReviewedMove, ...]:
        return tuple(move for move in self.moves if move.cost)

    @property
    def cost(self) -> float:
        return sum(move.cost for move in self.moves)

    @property
    def luck(self) -> float:
        return self.won - self.curve[0] + self.cost


def review(decisions: Sequence[tuple[Move, Appraisal]], won: bool) -> Review:
    """A simulated difference is called a mistake only when it is clear of the noise."""
    moves = []
    for number, (move, appraisal) in enumerate(decisions, 1):
        best = appraisal.best
        cost = appraisal.chances[best] - appraisal.chances[move]
        if cost <= 2 * appraisal.margin + _EXACT_NOISE:
            best, cost = move, 0.0
        moves.append(ReviewedMove(number, move, best, appraisal.chances[best], cost))
    exact = not any(appraisal.margin for _, appraisal in decisions)
    return Review(tuple(moves), won, exact, any(len(a.chances) > 1 for _, a in decisions))
