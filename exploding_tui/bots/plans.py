"""How the `hard` bot means to get through its turn."""

from collections.abc import Sequence
from typing import NamedTuple

from exploding_tui.analysis.outlook import next_seat
from exploding_tui.bots.basics import first_of
from exploding_tui.bots.judgement import Judgement
from exploding_tui.engine import Move
from exploding_tui.engine.effects import owed_after_attack
from exploding_tui.engine.moves import DRAW


class Plan(NamedTuple):
    score: float
    move: Move
    """Its first step."""


def best_of(plans: Sequence[Plan]) -> Plan:
    return max(plans, key=lambda plan: plan.score)


def plan_turn(judge: Judgement) -> Plan:
    risks, w = judge.risks, judge.weights
    plans = [_without_peeking(judge, risks)]
    if 0 < risks[0] < 1 and (peek := first_of(judge.view, "future")):
        others = (judge.suspicions.explosives - 1) / judge.suspicions.explosives
        if_deadly = _without_peeking(judge, [1.0, *(risk * others for risk in risks[1:])])
        if_safe = _without_peeking(judge, [0.0, *(min(1, r / (1 - risks[0])) for r in risks[1:])])
        score = risks[0] * if_deadly.score + (1 - risks[0]) * if_safe.score
        further = sum(risk for risk in risks[1:3] if risk < 1)
        plans.append(Plan(score + w.foresight * further * judge.blow - w.future, peek))
    return best_of(plans)


def _without_peeking(judge: Judgement, risks: list[float]) -> Plan:
    plans = [_draw_or_escape(judge, risks)]
    even = judge.shuffled_risk
    if max(risks[: judge.view.owed]) > even and (shuffle := first_of(judge.view, "shuffle")):
        after = _draw_or_escape(judge, [even] * len(risks))
        plans.append(Plan(after.score - judge.weights.shuffle, shuffle))
    return best_of(plans)


def _draw_or_escape(judge: Judgement, risks: list[float]) -> Plan:
    """The best number of owed cards to draw before escaping the rest."""
    view, w = judge.view, judge.weights
    owed = min(view.owed, len(risks))
    skips = view.hand.count("skip")
    plans, drawn = [], 0.0
    for draws in range(owed):
        risk, left = risks[draws], view.owed - draws
        if view.rules.skip == "bury" and skips and not draws:
            after = sum(risks[1:owed]) + (risks[1] if view.rules.solo else 0)
            plans.append(Plan(-1 - after * judge.blow, Move("skip")))
        elif not view.rules.solo and skips >= left:
            score = drawn - left + _passed_on(judge, risk)
            plans.append(Plan(score, DRAW if draws else Move("skip")))
        if "attack" in view.hand:
            score = drawn - w.attack + attack_gain(judge, risks[draws:], left)
            plans.append(Plan(score, DRAW if draws else Move("attack")))
        drawn += (1 - risk) * w.fresh_card - risk * judge.blow
    return best_of([Plan(drawn, DRAW), *plans])


def _passed_on(judge: Judgement, risk: float) -> float:
    return judge.weights.push * risk * judge.blow_to(next_seat(judge.view, judge.me))


def attack_gain(judge: Judgement, risks: list[float], owed: int) -> float:
    w, rival = judge.weights, next_seat(judge.view, judge.me)
    extra = sum(risks[1 : owed_after_attack(owed, judge.view.attacked)])
    gain = _passed_on(judge, risks[0]) + w.extra_turn * min(extra, 1) * judge.blow_to(rival)
    return gain - w.backfire * judge.holds(rival, "attack")
