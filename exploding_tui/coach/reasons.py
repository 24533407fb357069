"""Why one move is better than another: what it leads to that the other does not."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, get_args

from exploding_tui.analysis.meter import Meter
from exploding_tui.analysis.review import ReviewedMove
from exploding_tui.coach.lessons import LESSONS, lessons_for
from exploding_tui.coach.outcomes import Comparison, Count, Fact, Gap
from exploding_tui.coach.verdicts import doing
from exploding_tui.common.errors import in_words
from exploding_tui.engine import AnyEvent, Move, View
from exploding_tui.engine.moves import cards_laid
from exploding_tui.narration.narrator import Narrator

CLOSE = "It is close: no one cause stands out."
NO_CAUSE = "No one cause stands out."
"""Where the cost is exact, it may be far from close."""

_CLAIMS: dict[Fact, str] = {
    "explosive now": "you draw an explosive before play moves on",
    "meets it": "you are the next to meet an explosive",
    "a defuse": "you have a Defuse, if you do draw an explosive,",
    "a way out": "you have a way out the next time that an explosive is on top",
    "a nope": "you have a Nope when a rival next robs you or dodges an explosive",
    "takes a defuse": "you get a Defuse at once",
    "takes a good card": "you get a useful card at once",
    "loses a defuse": "the play costs you a Defuse",
    "loses a good card": "the play costs you a useful card",
    "rival's defuse": "the next rival to meet an explosive has a Defuse",
    "rival's way out": "the next rival with an explosive on top has a way out",
    "ever takes a defuse": "you steal a Defuse, now or later,",
    "ever takes a good card": "you steal a useful card, now or later,",
    "ways out": "leaves you more ways out for the next time that an explosive is on top: "
    "{0} on average, not {1}",
    "rival's ways out": "leaves the next rival to face an explosive fewer ways out: "
    "{0} on average, not {1}",
    "lead": "puts you {2} cards further ahead of your rivals, on average, by the time that an "
    "explosive is on top",
    "looks": "leaves you more peeks for the next time that an explosive is on top: "
    "{0} on average, not {1}",
}
_CLAIMS_ALONE = {
    "explosive now": "your next draw is an explosive",
    "meets it": "you ever draw an explosive",
}
_SAYS_THE_SAME = {
    "ways out": ["a way out"],
    "rival's ways out": ["rival's way out"],
    "meets it": ["victim", "explosive now"],
    "ever takes a defuse": ["takes a defuse"],
    "loses a good card": ["loses a defuse"],
}
_A_CARD = 0.35
"""One more in hand weighs as much as this difference between two chances."""
_GAMES = (100, 200)
"""The second lot is played only if the first shows nothing."""


class Reason(NamedTuple):
    causes: tuple[str, ...] = ()
    """What the better move does, each without its subject. The main one is first."""
    lesson: str = ""
    """A key of `LESSONS`."""


def reason_for(
    better: Move, other: Move, meter: Meter, events: Sequence[AnyEvent], narrator: Narrator
) -> Reason:
    comparison = Comparison(better, other, meter, events)
    lessons = list(lessons_for(better, other, meter.view, meter.risk()))
    for games in _GAMES if lessons else ():
        comparison.play(games)
        found = {lesson: _causes(lesson, comparison, meter.view, narrator) for lesson in lessons}
        if strongest := max(filter(found.get, found), key=lambda name: found[name][0], default=""):
            return Reason(tuple(words for _, words in found[strongest][:2]), strongest)
    return Reason()


def _causes(
    lesson: str, comparison: Comparison, view: View, narrator: Narrator
) -> list[tuple[float, str]]:
    """Each with its weight, the heaviest first."""
    causes: dict[str, tuple[float, str]] = {}
    for cause in LESSONS[lesson].causes:
        if cause == "victim":
            if victim := comparison.victim([seat for seat in view.alive if seat != view.seat]):
                claim = f"{narrator.subject(victim[0])} meets the next explosive"
                causes[cause] = _change(claim, victim[1])
        elif causes.keys().isdisjoint(_SAYS_THE_SAME.get(cause, ())) and (
            gap := comparison.gap(cause)
        ):
            if cause in get_args(Count):
                words = _CLAIMS[cause].format(*(f"{n:.1f}" for n in (*gap, gap.better - gap.other)))
                weight = _A_CARD / (4 if cause == "lead" else 1)  # most of those cards are junk
                causes[cause] = weight * abs(gap.better - gap.other), words
            elif cause in _CLAIMS_ALONE and view.rules.solo:
                causes[cause] = _change(_CLAIMS_ALONE[cause], gap)
            else:
                causes[cause] = _change(_CLAIMS[cause], gap, 2 if "defuse" in cause else 1)
    return sorted(causes.values(), key=lambda cause: -cause[0])


def _change(claim: str, gap: Gap, weight: int = 1) -> tuple[float, str]:
    verb = "raises" if gap.better > gap.other else "cuts"
    words = f"{verb} the chance that {claim} from {_share(gap.other)} to {_share(gap.better)}"
    return weight * abs(gap.better - gap.other), words


def _share(share: float) -> str:
    """So few games cannot tell one point from the next."""
    if share in (0, 1):
        return f"{share:.0%}"
    return f"about {min(95, max(5, 5 * round(share * 20)))}%"


def advice(slip: ReviewedMove, reason: Reason, view: View, narrator: Narrator, exact: bool) -> str:
    command = narrator.command(slip.best, view)
    parts = [
        f"Better: {command[0].lower()}{command[1:]}.",
        *map("{} {}.".format, ("That", "It also"), reason.causes),
    ]
    if reason.lesson in ("steal", "steal early") and _could_follow(slip.move, slip.best, view):
        parts.append(
            f"It does not end your turn, so {doing(slip.move, view, narrator)} could have followed."
        )
    if slip.times > 1:
        times = "twice" if slip.times == 2 else f"{in_words(slip.times)} times"
        parts.append(f"You passed it up {times}, which counts as one mistake.")
    if reason.lesson:
        parts.append(f"Lesson: {LESSONS[reason.lesson].text}.")
    else:
        parts.append(NO_CAUSE if exact else CLOSE)
    return " ".join(parts)


def _could_follow(move: Move, theft: Move, view: View) -> bool:
    needed = Counter((*cards_laid(move), *cards_laid(theft)))
    return not view.action(theft.verb).escapes and needed <= Counter(view.hand)
