"""Which plays the `hard` bot spends a Nope on."""

from exploding_tui.analysis.outlook import ESCAPES, aimed_at, play_stands
from exploding_tui.bots.judgement import Judgement
from exploding_tui.bots.thefts import haul, loss


def worth_a_nope(judge: Judgement) -> bool:
    own = judge.view.turn == judge.me
    harm = -judge.weights.insist * _own_gain(judge) if own else _harm(judge)
    return (harm if play_stands(judge.view) else -harm) > judge.weights.nope


def _own_gain(judge: Judgement) -> float:
    play, risk = judge.view.play, judge.risks[0]
    assert play
    if play.target:
        return haul(judge, play)
    if play.verb == "shuffle":
        return (risk - judge.shuffled_risk) * judge.blow
    if play.verb == "future":
        return min(risk * judge.blow, judge.weights.future)
    owed = judge.view.owed if play.verb == "attack" else 1
    return min(1.0, sum(judge.risks[:owed])) * judge.blow


def _harm(judge: Judgement) -> float:
    view, w, risk = judge.view, judge.weights, judge.risks[0]
    assert view.play
    at_stake = judge.blow_to(view.turn)
    if view.play.verb in ESCAPES:
        draws = 2 if view.play.verb == "attack" else 1
        mine = min(1.0, sum(judge.risks[:draws])) * judge.blow * aimed_at(view, judge.me)
        return w.nope_escape * (risk * at_stake + mine)
    if view.play.verb == "shuffle":
        return w.nope_shuffle * (risk - judge.shuffled_risk) * at_stake
    if view.play.verb == "future":
        return w.nope_peek * risk * at_stake
    if not aimed_at(view, judge.me):
        return 0.0
    return w.nope_theft * (1 + w.robbery) * loss(judge, view.play)
