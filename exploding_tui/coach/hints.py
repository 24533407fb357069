"""Hints. They go by the judge that reviews do."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.analysis.knowledge import percent
from exploding_tui.analysis.meter import Meter
from exploding_tui.analysis.review import Appraisal
from exploding_tui.analysis.solver import solver_for
from exploding_tui.bots.learned import knows
from exploding_tui.bots.normal import NormalBot
from exploding_tui.coach.judging import judge_for
from exploding_tui.coach.odds import appraise
from exploding_tui.coach.reasons import reason_for
from exploding_tui.coach.verdicts import doing, short_name
from exploding_tui.engine import AnyEvent, Move, Rules, View
from exploding_tui.engine.moves import DRAW
from exploding_tui.engine.record import Seat
from exploding_tui.narration.meter import meter_for
from exploding_tui.narration.narrator import Narrator


class Hint(Struct, frozen=True):
    move: Move
    advice: str
    reason: str


def warm_up(rules: Rules) -> None:
    """Solve a game before its first hint is asked for."""
    solver_for(replace(rules, deal=0))


def hint(
    view: View, events: Sequence[AnyEvent], names: Sequence[str], levels: Sequence[str | None] = ()
) -> Hint:
    """Without their levels, the rivals are taken for people."""
    narrator, levels = Narrator(names, view.seat), levels or [None for _ in names]
    rules, seats = view.rules, list(map(Seat, names, levels))
    if rules.solo and knows(rules):
        appraisal = appraise(view, events)
    else:
        appraisal = judge_for(rules, seats)(view, events, None)
    # A game that is too large to work out has no review either.
    move = appraisal.best if appraisal else NormalBot().choose(view, events, Random(len(events)))
    if appraisal and rules.solo:
        return Hint(move, narrator.command(move, view), _chances(appraisal, view))
    meter = meter_for(seats, view, events)
    reason = _reason(move, appraisal, meter, events, narrator)
    return Hint(move, narrator.command(move, view), _warning(move, meter) + reason)


def _reason(
    move: Move,
    appraisal: Appraisal | None,
    meter: Meter,
    events: Sequence[AnyEvent],
    narrator: Narrator,
) -> str:
    """Against drawing, which is what a player would do otherwise, or else the next best move."""
    view = meter.view
    others = [each for each in (appraisal.chances if appraisal else view.legal) if each != move]
    if not others:
        return "You have no other move."
    if appraisal:
        others.sort(key=lambda each: (each != DRAW, -appraisal.chances[each]))
    causes = reason_for(move, others[0], meter, events, narrator).causes
    rival = doing(others[0], view, narrator).removesuffix(",")
    if not causes:
        return f"It is close: no one cause sets it apart from {rival}."
    return f"Against {rival}, that {causes[0]}."


def _warning(move: Move, meter: Meter) -> str:
    """For a play that leaves a fatal card on top, since drawing is what a player does next."""
    view = meter.view
    is_fatal = view.doom_slot == 1 or (
        view.phase == "turn" and meter.risk().chance == 1 and "defuse" not in view.hand
    )
    action = view.action(move.verb) if move.is_play else None
    if is_fatal and action and (action.pick or action.spies) and not action.escapes:
        return "The top card would kill you, so do not draw after this. "
    return ""


def _chances(appraisal: Appraisal, view: View) -> str:
    ranked = sorted(appraisal.chances.items(), key=lambda item: -round(item[1], 9))
    mark, decimals = ("~", 0) if appraisal.margin else ("", 1)
    slots = view.pile_size + 1
    figures = (f"{short_name(move, slots)} {mark}{percent(p, decimals)}" for move, p in ranked)
    return f"Chance to win: {', '.join(figures)}."
