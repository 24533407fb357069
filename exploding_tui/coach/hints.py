"""Hints. They go by the judge that reviews do."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.analysis.knowledge import percent
from exploding_tui.analysis.review import Appraisal
from exploding_tui.analysis.solver import solver_for
from exploding_tui.bots.learned import knows
from exploding_tui.bots.normal import NormalBot
from exploding_tui.coach.judging import judge_for
from exploding_tui.coach.odds import appraise
from exploding_tui.coach.reasons import reason_for
from exploding_tui.coach.verdicts import short_name
from exploding_tui.engine import AnyEvent, Move, Rules, View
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
    reason = reason_for(move, meter_for(seats, view, events), events, narrator)
    return Hint(move, narrator.command(move, view), reason)


def _chances(appraisal: Appraisal, view: View) -> str:
    ranked = sorted(appraisal.chances.items(), key=lambda item: -round(item[1], 9))
    mark, decimals = ("~", 0) if appraisal.margin else ("", 1)
    slots = view.pile_size + 1
    figures = (f"{short_name(move, slots)} {mark}{percent(p, decimals)}" for move, p in ranked)
    return f"Chance to win: {', '.join(figures)}."
