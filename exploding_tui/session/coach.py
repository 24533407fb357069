"""Hints with their reasons, and the review of a solo game."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.analysis.knowledge import Knowledge, percent
from exploding_tui.analysis.review import Appraisal, Review, ReviewedMove, review
from exploding_tui.analysis.solver import solver_for
from exploding_tui.analysis.table import drawer_of
from exploding_tui.bots.estimates import HINT_WORK, appraise
from exploding_tui.bots.hard import HardBot
from exploding_tui.bots.reading import Reading
from exploding_tui.engine import Event, Move, Rules, View, view
from exploding_tui.engine.cards import title
from exploding_tui.session.narration import Narrator, play_name, slot_name
from exploding_tui.storage.record import Record, replay

_REVIEW_WORK = 6 * HINT_WORK


class Hint(Struct, frozen=True):
    move: Move
    advice: str
    reason: str


def warm_up(rules: Rules) -> None:
    """Solve a game before its first hint is asked for."""
    solver_for(replace(rules, deal=0))


def hint(view: View, events: Sequence[Event], names: Sequence[str]) -> Hint:
    narrator = Narrator(names, view.seat)
    if view.rules.solo and (appraisal := appraise(view, events)):
        move, reason = appraisal.best, _chances(appraisal, view)
    else:
        move = HardBot().choose(view, events, Random(len(events)))
        reason = _reason(move, Knowledge(view, events), Reading(view, events), narrator)
    return Hint(move, narrator.command(move, view), reason)


def review_game(record: Record) -> Review | None:
    """None if the game is too large to solve or to simulate."""
    history: list[Event] = []
    decisions = []
    steps = list(replay(record))
    for (state, events), move in zip(steps, record.moves, strict=False):
        history += events
        appraisal = appraise(view(state, 1), history, _REVIEW_WORK / len(record.moves), move)
        if appraisal is None:
            return None
        decisions.append((move, appraisal))
    return review(decisions, won=steps[-1][0].winner == 1)


def verdict(result: Review) -> list[str]:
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
    return f"Move {slip.number}: {_short(slip.move)} cost {cost}; {_short(slip.best)} was better."


def _points(chance: float) -> str:
    return f"{chance * 100:.1f} points" if chance >= 0.0005 else "under 0.1 points"


def _short(move: Move, slots: int | None = None) -> str:
    if move.slot:
        return slot_name(move.slot, slots).capitalize()
    return {"draw": "Draw", "future": "Future"}.get(move.verb) or play_name(move)


def _chances(appraisal: Appraisal, view: View) -> str:
    ranked = sorted(appraisal.chances.items(), key=lambda item: -round(item[1], 9))
    mark, decimals = ("~", 0) if appraisal.margin else ("", 1)
    slots = view.pile_size + 1
    figures = (f"{_short(move, slots)} {mark}{percent(p, decimals)}" for move, p in ranked)
    return f"Chance to win: {', '.join(figures)}."


def _reason(move: Move, knowledge: Knowledge, reading: Reading, narrator: Narrator) -> str:
    view, risk = knowledge.view, knowledge.risk()
    danger = "The top card is an explosive" if risk.chance == 1 else f"The risk is {risk}"
    if reading.risk().chance > risk.chance + 0.1:
        danger += ", but your rivals' moves suggest worse"
    match move.verb:
        case "draw" if risk.chance == 0:
            return "The top card is safe."
        case "draw" if len(view.legal) == 1:
            return "You have nothing else to play."
        case "draw":
            cover = "you hold a Defuse" if "defuse" in view.hand else "no play is worth its card"
            return f"{danger}, and {cover}."
        case "future":
            return f"{danger}: look before you spend more."
        case "skip" if view.rules.solo:
            return f"{danger}: send it to the bottom."
        case "skip" | "attack":
            return f"{danger}: leave {'it' if view.owed == 1 else 'the drawing'} to someone else."
        case "shuffle":
            return f"{danger}: a shuffle makes it {percent(knowledge.explosives / view.pile_size)}."
        case "give":
            return "It is the card that you will miss least."
        case "insert":
            return _trap_reason(move, view, narrator)
        case "nope":
            return f"This one matters. {narrator.nope_effect(view)}"
        case "pass":
            return "Keep your Nope for something that matters more."
    assert move.target
    owner = narrator.subject(move.target)
    if move.wanted:
        sure = knowledge.hands[move.target].sure[move.wanted]
        return f"{owner} {'holds' if sure else 'may well hold'} {title(move.wanted)}."
    holds = "is likely to hold" if knowledge.hands[move.target].unknown else "holds"
    return f"What {owner} {holds} is worth more than what you spend."


def _trap_reason(move: Move, view: View, narrator: Narrator) -> str:
    assert move.slot
    victim = drawer_of(view, move.slot)
    if victim == view.seat or move.slot > view.owed + 2 * len(view.alive):
        return "That keeps it as far from you as can be."
    return f"If everyone only draws, {narrator.object(victim)} gets it."
