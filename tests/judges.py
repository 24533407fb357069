"""A judge whose figures never change, for tests of what is done with them."""

from exploding_tui.analysis import explosion_risk
from exploding_tui.analysis.review import Appraisal
from exploding_tui.engine.moves import ACTIONS


class RuleOfThumb:
    """Cards are worth keeping, a Defuse most, and a risk is worth dodging."""

    def __init__(self, levels):
        self.levels = levels

    def appraise(self, view, events):
        chance = min(0.9, (0.6 + 0.06 * len(view.hand)) / len(view.alive))
        risk = explosion_risk(view, events) if view.phase == "turn" else 0

        def kept(move):
            if move.verb == "draw":
                return 1 - risk * (0.5 if "defuse" in view.hand else 0.95)
            if move.verb in ACTIONS:
                return 0.85 if ACTIONS[move.verb].escapes else 0.85 - risk / 2
            return 0.5 if move.card == "defuse" else 1

        return Appraisal({move: chance * kept(move) for move in view.legal}, margin=0.01)


def use_rule_of_thumb(monkeypatch):
    monkeypatch.setattr("exploding_tui.bots.learned.judge.Judge", RuleOfThumb)


def imagine_few_games(monkeypatch, games=8):
    """For tests that ask for hundreds of reasons, and not whether their figures are right."""
    monkeypatch.setattr("exploding_tui.coach.reasons._GAMES", (games,))
