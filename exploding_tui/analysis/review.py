"""One seat's moves in a finished game: what was luck and what was choice."""

from collections.abc import Sequence
from math import exp

from msgspec import Struct

from exploding_tui.engine.moves import Move

_EXACT_NOISE = 1e-9
_STEEPNESS, _WEIGHT_OF_THE_WORST = 3, 0.4


class ReviewedMove(Struct, frozen=True):
    number: int
    """In the whole game, counted from 1."""
    turn: int
    move: Move
    best: Move
    """The move itself, unless it was a mistake."""
    chance: float
    """Of winning, with `best`."""
    cost: float = 0.0
    forced: bool = False
    matters: bool = True
    """A mistake could have been made here, and it was not the repeat of one."""
    sound: tuple[Move, ...] = ()
    """For a mistake, all the moves that would not have been one."""
    times: int = 1
    """At how many decisions this same better move was passed over."""
    verdict: str = ""
    """What a mistake cost, in words."""
    advice: str = ""
    """The better move, and why."""
    lesson: str = ""
    """The id of what it teaches, if a cause stands out."""

    @property
    def score(self) -> float:
        """From 0 to 1. Giving away a fifth of the chance of winning scores about a half."""
        return exp(-_STEEPNESS * self.cost / self.chance) if self.cost else 1.0

    @property
    def in_words(self) -> str:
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

    @property
    def sound(self) -> tuple[Move, ...]:
        """A difference is called a mistake only when it is clear of the noise."""
        least = self.chances[self.best] - 2 * self.margin - _EXACT_NOISE
        return tuple(move for move, chance in self.chances.items() if chance >= least)

    def review(self, number: int, turn: int, played: Move, forced: bool) -> ReviewedMove:
        best, sound = self.best, self.sound
        if played in sound:
            matters = len(sound) < len(self.chances)
            return ReviewedMove(
                number, turn, played, played, self.chances[played], 0, forced, matters
            )
        cost = self.chances[best] - self.chances[played]
        return ReviewedMove(number, turn, played, best, self.chances[best], cost, sound=sound)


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
        """Out of 100. It rests on the mean score of the decisions that mattered.

        That mean alone would favour long games, in which one blunder is lost among easy moves.
        So the worst has a weight of its own, and a very short game is given one good move.
        """
        if not self.mistakes:
            return 100
        scores = [1.0, *(move.score for move in self.moves if move.matters)]
        mean = sum(scores) / len(scores)
        return min(99, round(100 * (mean + _WEIGHT_OF_THE_WORST * (min(scores) - mean))))
