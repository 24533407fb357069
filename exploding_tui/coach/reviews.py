"""The review of a solo game, and its summary in words."""

from exploding_tui.analysis.knowledge import percent
from exploding_tui.analysis.review import Review, ReviewedMove, review
from exploding_tui.coach.odds import HINT_WORK, appraise
from exploding_tui.engine import AnyEvent, Move, view
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import replay
from exploding_tui.narration.narrator import short_play_name, slot_name

_REVIEW_WORK = 6 * HINT_WORK


def review_game(record: Record) -> Review | None:
    """None if the game is too large to solve or to simulate."""
    history: list[AnyEvent] = []
    decisions = []
    steps = list(replay(record))
    for (state, events), move in zip(steps, record.moves, strict=False):
        history += events
        appraisal = appraise(view(state, 1), history, _REVIEW_WORK / len(record.moves), move)
        if appraisal is None:
            return None
        decisions.append((move, appraisal))
    return review(decisions, won=steps[-1][0].winner == 1)


def describe_review(result: Review) -> list[str]:
    """Luck against skill, then each mistake, the dearest first."""
    about = "" if result.exact else "about "
    standard = "Perfect" if result.exact else "Good"
    start = f"{standard} play wins {about}{percent(result.curve[0], 1)} of these games."
    luck = f"luck {'added' if result.luck >= 0 else 'took'} {abs(result.luck) * 100:.1f}"
    if result.mistakes:
        shares = f"In percentage points, your choices cost {result.cost * 100:.1f} and {luck}."
    else:
        blameless = "You made no mistakes" if result.had_choices else "You had no choices to make"
        shares = f"{blameless}, and {luck} percentage points."
    dearest_first = sorted(result.mistakes, key=lambda slip: -slip.cost)
    return [
        f"{start} {shares}",
        *(describe_mistake(slip, result.exact) for slip in dearest_first),
    ]


def describe_mistake(slip: ReviewedMove, exact: bool) -> str:
    cost = f"{'' if exact else 'about '}{_points(slip.cost)}"
    played, best = short_name(slip.move), short_name(slip.best)
    return f"Move {slip.number}: {played} cost {cost}; {best} was better."


def _points(chance: float) -> str:
    return f"{chance * 100:.1f} points" if chance >= 0.0005 else "under 0.1 points"


def short_name(move: Move, slots: int | None = None) -> str:
    if move.slot:
        return slot_name(move.slot, slots).capitalize()
    return str(move).capitalize() if move.order else short_play_name(move)
