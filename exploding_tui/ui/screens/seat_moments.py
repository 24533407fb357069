"""One seat's decisions and mistakes, as moments of a replay."""

from collections.abc import Sequence
from functools import cached_property

from exploding_tui.analysis.review import Review, ReviewedMove
from exploding_tui.coach.verdicts import describe_chance
from exploding_tui.engine.replay import Playback


class SeatMoments:
    """Each is the moment just before the move."""

    def __init__(self, playback: Playback, seat: int) -> None:
        self._playback, self._seat = playback, seat
        self.review: Review | None = None
        self.reviewed = False
        """Whether the thinker has answered, with a review or without."""

    @cached_property
    def _options(self) -> list[int]:
        """How many moves the seat could make at each moment."""
        moments = range(self._playback.last + 1)
        return [len(self._playback.view(moment, self._seat).legal) for moment in moments]

    @property
    def decisions(self) -> list[int]:
        return [moment for moment, options in enumerate(self._options) if options > 1]

    @property
    def mistakes(self) -> list[int]:
        return [slip.number - 1 for slip in self.review.mistakes] if self.review else []

    def focus(self, moment: int) -> int:
        """Passes show nothing, so a moment stands for a decision that only passes lead up to."""
        following = self._playback.step(moment, 1)
        return next((m for m in range(moment, following) if self._options[m] > 1), moment)

    def move_at(self, moment: int) -> ReviewedMove | None:
        number = self.focus(moment) + 1
        moves = self.review.moves if self.review else ()
        return next((move for move in moves if move.number == number), None)

    def chance_at(self, moment: int) -> str:
        if not (self.review and (move := self.move_at(moment))):
            return ""
        return f"Chance to win: {describe_chance(move.chance, self.review.exact)}."

    def neighbour(self, moments: Sequence[int], moment: int, by: int) -> int | None:
        """The next of these moments, or with -1 the one before."""
        if by > 0:
            return next((later for later in moments if later > self.focus(moment)), None)
        return next((earlier for earlier in reversed(moments) if earlier < moment), None)

    def playable(self, moment: int) -> int:
        """Once the seat is out or the game is over, that is its last decision."""
        view = self._playback.view(moment, self._seat)
        if view.over or self._seat in view.out:
            return max(self.decisions, default=0)
        return self.focus(moment)
