"""One seat's moves in a finished game: what was luck and what was choice."""

from collections.abc import Sequence
from math import prod

from msgspec import Struct

from exploding_tui.engine.moves import Move

_EXACT_NOISE = 1e-9


class ReviewedMove(Struct, frozen=True):
    number: int
    """In the whole game, counted from 1."""
    move: Move
    best: Move
    """The move itself, unless it was a mistake."""
    chance: float
    """Of winning, with `best`."""
    cost: float = 0.0
    forced: bool = False
    verdict: str = ""
    """What a mistake cost, in words."""
    advice: str = ""
    """With rivals, the better move and why."""

    @property
    def lesson(self) -> str:
        return f"{self.verdict} {self.advice}".strip()


class Appraisal(Struct, frozen=True):
    """The chance of winning after each move that could be made."""

    chances: dict[Move, float]
    margin: float = 0.0
    """How far an estimate may be off either way, and 0 when the chances are exact."""

    @property
    def best(self) -> Move:
        """The first of the best moves, so that a draw is preferred to spending a card."""
        top = max(self.chances.values())
        return next(move for move, chance in self.chances.items() if chance > top - _EXACT_NOISE)

    def review(self, number: int, played: Move, forced: bool) -> ReviewedMove:
        """A difference is called a mistake only when it is clear of the noise."""
        best, cost = self.best, self.chances[self.best] - self.chances[played]
        if cost <= 2 * self.margin + _EXACT_NOISE:
            best, cost = played, 0.0
        return ReviewedMove(number, played, best, self.chances[best], cost, forced)


class Review(Struct, frozen=True):
    """The start, less the cost of the mistakes, plus the luck, is the result: 1 or 0."""

    moves: Sequence[ReviewedMove]
    won: bool
    exact: bool
    seat: int = 1
    solo: bool = True
    left_out: int = 0
    """How many of the seat's moves a stand-in bot or a clock made. They are not in `moves`."""

    @property
    def curve(self) -> tuple[float, ...]:
        return (*(move.chance for move in self.moves), float(self.won))

    @property
    def decisions(self) -> tuple[ReviewedMove, ...]:
        return tuple(move for move in self.moves if not move.forced)

    @property
    def mistakes(self) -> tuple[ReviewedMove, ...]:
        return tuple(move for move in self.moves if move.cost)

    @property
    def dearest_first(self) -> list[ReviewedMove]:
        return sorted(self.mistakes, key=lambda slip: -slip.cost)

    @property
    def cost(self) -> float:
        return sum(move.cost for move in self.moves)

    @property
    def luck(self) -> float:
        return self.won - self.curve[0] + self.cost

    @property
    def accuracy(self) -> int:
        """Out of 100: a mistake that gives away a fifth of the chance of winning takes a fifth."""
        kept = prod(1 - slip.cost / slip.chance for slip in self.mistakes)
        return min(99, round(100 * kept)) if self.mistakes else 100
