"""Who judges a move, for hints and reviews alike: the network, or else the planner."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from exploding_tui.analysis.review import Appraisal
from exploding_tui.bots.learned import knows
from exploding_tui.bots.planner import APPRAISAL_EFFORT, PlannerBot
from exploding_tui.engine import AnyEvent, Move, Rules, View
from exploding_tui.engine.record import Seat
from exploding_tui.narration.characters import planting_styles

Judge = Callable[[View, Sequence[AnyEvent], Move | None], Appraisal]
"""A hint gives it no move, and a review the one that was made."""

_STANDARD_ERRORS = 2
_FIRST_LOOK = APPRAISAL_EFFORT // 8


def judge_for(rules: Rules, seats: Sequence[Seat]) -> Judge:
    """For one seat of one game. NumPy is imported only here, in the process that thinks."""
    if not knows(rules):
        return _PlanningJudge(seats).appraise
    from exploding_tui.bots.learned import judge

    network = judge.Judge([seat.bot for seat in seats])
    return lambda view, events, _: network.appraise(view, events)


class _PlanningJudge:
    def __init__(self, seats: Sequence[Seat]) -> None:
        self._planner = PlannerBot(planting_styles(seats))

    def appraise(self, view: View, events: Sequence[AnyEvent], made: Move | None) -> Appraisal:
        """A move is marked only after as much thought as a hint gets, so the two agree."""
        if made:
            look = self._planner.appraise(view, events, made, _FIRST_LOOK)
            if look.chances[made] and look.chances[look.best] - look.chances[made] <= look.margin:
                return _widened(look)
        return _widened(self._planner.appraise(view, events, made))


def _widened(appraisal: Appraisal) -> Appraisal:
    """The planner's margin is one standard error, which luck alone would often pass."""
    return replace(appraisal, margin=_STANDARD_ERRORS * appraisal.margin)
