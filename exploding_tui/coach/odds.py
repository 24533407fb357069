"""Chances of winning: exact where the solver reaches, and simulated where it does not."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec import Struct

from exploding_tui.analysis.intervals import wilson_interval
from exploding_tui.analysis.knowledge import Knowledge, percent
from exploding_tui.analysis.review import Appraisal
from exploding_tui.analysis.sampler import Sampler
from exploding_tui.analysis.solver import exact_chances, solver_for
from exploding_tui.bots.arena import play_out
from exploding_tui.bots.hard import HardBot
from exploding_tui.bots.learned import knows
from exploding_tui.bots.roster import make_bot
from exploding_tui.engine import AnyEvent, Move, Rules, View, new_game, reduce

_ODDS_WORK = 24_000
HINT_WORK = 12_000
"""Roughly how many cards a simulation may turn over. Work, unlike time, repeats."""


class Odds(Struct, frozen=True, omit_defaults=True):
    win_chance: float
    exact: bool
    interval: tuple[float, float] | None = None
    games: int | None = None

    def __str__(self) -> str:
        if self.interval is None:
            return f"{percent(self.win_chance, 2)} with perfect play"
        low, high = (f"{bound:.0%}" for bound in self.interval)
        return f"about {self.win_chance:.0%} (95%: {low}-{high}, {self.games:,} simulated games)"


def simulated_by(rules: Rules) -> str:
    """Who plays seat 1. Where `hard` would plan, it is too slow to play enough games."""
    return "hard" if rules.solo or knows(rules) else "normal"


def odds(rules: Rules) -> Odds:
    """Seat 1's chance. When it is simulated, `normal` plays the other seats."""
    if solver := solver_for(rules):
        return Odds(solver.start, exact=True)
    games = max(10, min(2000, int(_ODDS_WORK / _game_cost(rules))))
    wins = 0
    for game in range(games):
        bots = list(map(make_bot, [simulated_by(rules), *["normal"] * (rules.players - 1)]))
        wins += play_out(new_game(rules, f"odds/{game}"), bots, f"odds/{game}") == 1
    return Odds(wins / games, False, wilson_interval(wins, games), games)


def appraise(
    view: View, events: Sequence[AnyEvent], work: float = HINT_WORK, also: Move | None = None
) -> Appraisal | None:
    """The chance after each move of a solo game, or None if `work` is too little to tell."""
    knowledge = Knowledge(view, events)
    if chances := exact_chances(knowledge):
        return Appraisal(chances)
    moves = view.legal
    if view.phase == "insert":
        moves = tuple(dict.fromkeys((moves[-1], moves[0], also or moves[0])))
    samples = min(400, int(work / _game_cost(view.rules) / len(moves)))
    if samples < 10:
        return None
    wins: Counter[Move] = Counter()
    sampler = Sampler(knowledge)
    for sample in range(samples):
        imagined = sampler.sample(Random(sample))
        for move in moves:
            state, happened = reduce(imagined, move)
            bots = [HardBot(use_solver=False)]
            wins[move] += play_out(state, bots, "appraisal", (*events, *happened)) == 1
    low, high = wilson_interval(samples // 2, samples)
    return Appraisal({move: wins[move] / samples for move in moves}, margin=(high - low) / 2)


def _game_cost(rules: Rules) -> float:
    """Cards that are only ever drawn cost little, and each decision costs more in a big deck."""
    cards = sum(count for _, count in rules.counts)
    if set(rules.holdable) <= {"defuse"}:
        return cards / 4
    return cards * (1 + cards / 500) * (1 + rules.players / 10)
