"""Which plays the `hard` bot spends a Nope on."""

from exploding_tui.analysis.outlook import aimed_at, play_stands
from exploding_tui.bots.judgement import Judgement
from exploding_tui.bots.thefts import haul, loss
from exploding_tui.engine.moves import ACTIONS


def worth_a_nope(judge: Judgement) -> bool:
    own = judge.view.turn == judge.me
    harm = -judge.weights.insist * _own_gain(judge) if own else _harm(judge)
    return (harm if play_stands(judge.view) else -harm) > judge.weights.nope


def _own_gain(judge: Judgement) -> float:
    play, risk = judge.view.play, judge.risks[0]
    assert play
    action = ACTIONS[play.verb]
    if action.pick:
        return haul(judge, play)
    if action.escapes:
        spared = judge.view.owed if action.ends_all_turns else 1
        return min(1.0, sum(judge.risks[:spared])) * judge.blow
    if action.shuffles or action.digs:
        return (risk - judge.risk_after(action)) * judge.blow
    if action.peek_depth:
        return min(risk * judge.blow, judge.weights.future)
    return 0.0


def _harm(judge: Judgement) -> float:
    view, w, risk = judge.view, judge.weights, judge.risks[0]
    assert view.play
    action = ACTIONS[view.play.verb]
    at_stake, at_me = judge.blow_to(view.turn), aimed_at(view, judge.me)
    if action.escapes:
        draws = max(1, action.attack)
        mine = min(1.0, sum(judge.risks[:draws])) * judge.blow if at_me else 0.0
        return w.nope_escape * (risk * at_stake + mine)
    if action.shuffles or action.digs:
        return w.nope_shuffle * (risk - judge.risk_after(action)) * at_stake
    if action.peek_depth:
        return w.nope_peek * risk * at_stake
    if action.pick and at_me:
        return w.nope_theft * (1 + w.robbery) * loss(judge, view.play)
    return 0.0
