"""The classic: a heuristic with tuned weights, which is the yardstick for `hard`."""

from collections.abc import Sequence
from random import Random

from exploding_tui.analysis.review import Appraisal
from exploding_tui.analysis.solver import exact_chances
from exploding_tui.bots.heuristics import (
    first_of,
    first_sensible,
    known_ways_out,
    sly_order,
    spying_on,
)
from exploding_tui.engine import AnyEvent, Move, View
from exploding_tui.engine.moves import DRAW, NOPE, PASS
from tools.benchmarks.classic.judgement import Judgement
from tools.benchmarks.classic.objections import worth_a_nope
from tools.benchmarks.classic.plans import plan_turn
from tools.benchmarks.classic.suspicions import Suspicions, has_only_party_cards
from tools.benchmarks.classic.thefts import plan_theft
from tools.benchmarks.classic.traps import choose_slot
from tools.benchmarks.classic.weights import Tuned


class Classic:
    """Counts cards, reads its rivals and weighs every move. Alone, it follows the solver."""

    def __init__(self, tuned: Tuned | None = None, use_solver: bool = True) -> None:
        self._tuned = tuned
        self._use_solver = use_solver
        self._suspicions: Suspicions | None = None

    def choose(self, view: View, events: Sequence[AnyEvent], rng: Random) -> Move:
        if len(view.legal) == 1:
            return view.legal[0]
        if not (self._suspicions and self._suspicions.catch_up(view, events)):
            self._suspicions = Suspicions(view, events, self._tuned)
        if self._use_solver and (chances := exact_chances(self._suspicions)):
            return Appraisal(chances).best
        judge = Judgement(self._suspicions)
        match view.phase:
            case "give":
                return min(view.legal, key=lambda move: judge.keep_value(move.card or "blank"))
            case "insert":
                return choose_slot(judge, rng)
            case "order":
                return sly_order(view, events)
            case "nope":
                return NOPE if worth_a_nope(judge) else PASS
        return _take_turn(judge)


def _take_turn(judge: Judgement) -> Move:
    view, mind = judge.view, judge.suspicions
    move = (plan_theft(judge) or plan_turn(judge)).move
    if move.target and mind.hands[move.target].unknown:
        return spying_on(view, move.target) or move
    # With Party's cards it may choose to spend a Defuse, and those games must repeat.
    if move == DRAW and judge.dangers[0].chance == 1 and not has_only_party_cards(view.rules):
        ways = known_ways_out(mind)
        return first_sensible(mind, *ways) or first_of(view, *ways) or move
    return move
