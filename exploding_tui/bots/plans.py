"""How the `hard` bot means to get through its turn."""

from collections.abc import Sequence
from typing import NamedTuple

from exploding_tui.analysis.outlook import buries
from exploding_tui.bots.basics import first_of
from exploding_tui.bots.judgement import Judgement
from exploding_tui.engine import Move
from exploding_tui.engine.cards.traits import (
    ATTACKS,
    DIGS,
    EXITS,
    PEEKS,
    SHUFFLES,
    SKIPS,
)
from exploding_tui.engine.moves import ACTIONS, DRAW
from exploding_tui.engine.order import seat_after_play, turns_passed


class Plan(NamedTuple):
    score: float
    move: Move
    """Its first step."""


def best_of(plans: Sequence[Plan]) -> Plan:
    return max(plans, key=lambda plan: plan.score)


def plan_turn(judge: Judgement) -> Plan:
    risks, w = judge.risks, judge.weights
    plans = [_without_peeking(judge, risks)]
    if 0 < risks[0] < 1 and (peek := first_of(judge.view, *PEEKS)):
        others = (judge.suspicions.explosives - 1) / judge.suspicions.explosives
        if_deadly = _without_peeking(judge, [1.0, *(risk * others for risk in risks[1:])])
        if_safe = _without_peeking(judge, [0.0, *(min(1, r / (1 - risks[0])) for r in risks[1:])])
        score = risks[0] * if_deadly.score + (1 - risks[0]) * if_safe.score
        further = sum(risk for risk in risks[1:3] if risk < 1)
        plans.append(Plan(score + w.foresight * further * judge.blow - judge.cost(peek), peek))
    return best_of(plans)


def _without_peeking(judge: Judgement, risks: list[float]) -> Plan:
    plans = [_draw_or_escape(judge, risks)]
    even = judge.shuffled_risk
    if max(risks[: judge.view.owed]) > even and (shuffle := first_of(judge.view, *SHUFFLES)):
        after = _draw_or_escape(judge, [even] * len(risks))
        plans.append(Plan(after.score - judge.cost(shuffle), shuffle))
    if dig := first_of(judge.view, *DIGS):
        after = _draw_or_escape(judge, [judge.risk_after(ACTIONS[dig.verb]), *risks[:-1]])
        plans.append(Plan(after.score - judge.cost(dig), dig))
    return best_of(plans)


def _draw_or_escape(judge: Judgement, risks: list[float]) -> Plan:
    """The best number of owed cards to draw before escaping the rest."""
    view, w = judge.view, judge.weights
    owed = min(view.owed, len(risks))
    skip, skips = first_of(view, *SKIPS), sum(card in SKIPS for card in view.hand)
    exits = [move for move in view.legal if move.verb in EXITS]
    plans, drawn = [], 0.0
    for draws in range(owed):
        risk, left = risks[draws], view.owed - draws
        if skip and buries(ACTIONS[skip.verb], view.rules) and not draws:
            after = sum(risks[1:owed]) + (risks[1] if view.rules.solo else 0)
            plans.append(Plan(-1 - after * judge.blow, skip))
        elif skip and not view.rules.solo and skips >= left:
            score = drawn - left + _passed_on(judge, skip, risk)
            plans.append(Plan(score, DRAW if draws else skip))
        for play in exits:
            score = drawn - judge.cost(play) + _exit_gain(judge, play, risks[draws:], left)
            plans.append(Plan(score, DRAW if draws else play))
        drawn += (1 - risk) * w.fresh_card - risk * judge.blow
    return best_of([Plan(drawn, DRAW), *plans])


def _passed_on(judge: Judgement, escape: Move, risk: float) -> float:
    return judge.weights.push * risk * judge.blow_to(seat_after_play(judge.view, escape))


def _exit_gain(judge: Judgement, play: Move, risks: list[float], owed: int) -> float:
    w, rival = judge.weights, seat_after_play(judge.view, play)
    extra = sum(risks[1 : turns_passed(ACTIONS[play.verb].attack, owed, judge.view.attacked)])
    gain = _passed_on(judge, play, risks[0]) + w.extra_turn * min(extra, 1) * judge.blow_to(rival)
    return gain - w.backfire * max(judge.holds(rival, card) for card in ATTACKS)
