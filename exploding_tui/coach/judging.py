"""The judge of games with rivals, which hints and reviews share."""

from collections.abc import Callable, Sequence

from exploding_tui.analysis.review import Appraisal
from exploding_tui.engine import AnyEvent, View


def judge_for(levels: Sequence[str | None]) -> Callable[[View, Sequence[AnyEvent]], Appraisal]:
    """For one seat of one game. NumPy is imported only here, in the process that thinks."""
    from exploding_tui.bots.learned.judge import Judge

    return Judge(levels).appraise
