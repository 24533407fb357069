"""Opponents that `hard` never meets in training."""

from exploding_tui.analysis.knowledge import caught_up
from exploding_tui.analysis.outlook import aimed_at, play_stands
from exploding_tui.bots.heuristics import first_of, least_useful_gift
from exploding_tui.engine.cards import JUNK
from exploding_tui.engine.moves import DRAW, NOPE, PASS


class Hoarder:
    """No memory. It spends nothing until its Defuses are gone."""

    def choose(self, view, events, rng):
        if view.phase == "give":
            return least_useful_gift(view)
        if view.phase == "insert":
            return self.slot(view, rng)
        if view.phase == "nope":
            minds = aimed_at(view, view.seat) == play_stands(view)
            mine = aimed_at(view, view.seat) or view.turn == view.seat
            return NOPE if minds and mine and NOPE in view.legal else PASS
        return self.turn(view, events) or DRAW

    def slot(self, view, rng):
        return view.legal[min(view.owed - 1, view.pile_size)]

    def turn(self, view, events):
        if "defuse" in view.hand:
            return None
        return self.steal(view) or first_of(view, "attack", "skip")

    def steal(self, view):
        cheap = [m for m in view.legal if m.target and m.card in (None, *JUNK)]
        steals = [move for move in cheap if move.wanted in (None, "defuse")]
        return max(steals, key=lambda move: move.verb == "triple", default=None)


class Sly(Hoarder):
    """It remembers, steals early, ignores bluffs, and plants at any depth."""

    knowledge = None

    def slot(self, view, rng):
        return rng.choice([*view.legal[view.owed - 1 :][:4], view.legal[-1]])

    def turn(self, view, events):
        self.knowledge = caught_up(self.knowledge, view, events)
        risk = self.knowledge.risk().chance
        if steal := self.steal(view):
            return steal
        if risk == 1:
            return first_of(view, "attack", "skip", "shuffle")
        if risk > (0.3 if "defuse" in view.hand else 0.15):
            return first_of(view, "future", "attack", "skip")
        return None
