"""A review in words."""

from exploding_tui.analysis.knowledge import percent
from exploding_tui.analysis.review import Review, ReviewedMove
from exploding_tui.common.errors import counted
from exploding_tui.engine import Move, View
from exploding_tui.narration.narrator import (
    Narrator,
    a_card,
    order_name,
    short_play_name,
    slot_name,
)

DEAREST = 3
"""How many mistakes a review spells out."""
NO_REVIEW = "there is no review: this deck is too large to work out"


def describe_review(review: Review) -> list[str]:
    """A summary, then the mistakes, the dearest first."""
    slips = [slip.in_words for slip in review.dearest_first]
    # What a stand-in gave away would be counted as luck.
    summary = _luck_against_skill if review.solo and not review.left_out else _basis
    return [summary(review), *slips[:DEAREST]]


def describe_accuracy(review: Review) -> str:
    if not review.left_out:
        return _accuracy(review)
    moves = counted(review.left_out, "move")
    judged = _accuracy(review) if review.decisions else "There is no decision to judge."
    return f"{judged} This leaves out {moves} that a stand-in bot or the clock made."


def _accuracy(review: Review) -> str:
    if not review.decisions:
        return "Accuracy 100: there was nothing to decide."
    slips = counted(len(review.mistakes), "mistake") if review.mistakes else "no mistakes"
    if not (review.mistakes or review.exact):
        slips = "no clear mistakes"
    figure = f"{review.accuracy} of 100{'' if review.exact else ' (an estimate)'}"
    return f"Accuracy {figure}: {slips} in {counted(len(review.decisions), 'decision')}."


def describe_chance(chance: float, exact: bool) -> str:
    return percent(chance, 1) if exact else f"about {percent(chance)}"


def verdict(slip: ReviewedMove, view: View, narrator: Narrator, exact: bool) -> str:
    if exact:
        cost = f"{slip.cost * 100:.1f} points" if slip.cost >= 0.0005 else "under 0.1 points"
    else:
        cost = f"about {counted(max(1, round(slip.cost * 100)), 'point')}"
    return f"Turn {slip.turn}: {doing(slip.move, view, narrator)} cost {cost}."


def short_name(move: Move, slots: int | None = None) -> str:
    if move.slot:
        return slot_name(move.slot, slots).capitalize()
    return str(move).capitalize() if move.order else short_play_name(move)


def doing(move: Move, view: View, narrator: Narrator) -> str:
    if move.slot:
        return f"putting it {slot_name(move.slot, view.pile_size + 1)}"
    match move.verb:
        case "draw" | "pass":
            return f"{move.verb}ing"
        case "give":
            return f"giving {a_card(move.card)}"
        case "order":
            return f"putting them back {order_name(move.order)}"
    return f"playing {narrator.play(move)}{',' if move.wanted else ''}"


def _basis(review: Review) -> str:
    basis = "Each move is judged on what could be known then, and close calls are not marked."
    if review.left_out:  # the first move that is judged may not be the first of the game
        return basis
    if not review.moves:
        return "The game was over before this seat had a move."
    return f"The chance of winning began at about {percent(review.curve[0])}. {basis}"


def _luck_against_skill(review: Review) -> str:
    about = "" if review.exact else "about "
    standard = "Perfect" if review.exact else "Good"
    start = f"{standard} play wins {about}{percent(review.curve[0], 1)} of these games."
    luck = f"luck {'added' if review.luck >= 0 else 'took'} {abs(review.luck) * 100:.1f}"
    if review.mistakes:
        return (
            f"{start} In percentage points, your choices cost {review.cost * 100:.1f} and {luck}."
        )
    blameless = "You made no mistakes" if review.decisions else "You had no choices to make"
    return f"{start} {blameless}, and {luck} percentage points."
