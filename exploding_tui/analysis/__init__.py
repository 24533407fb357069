"""What a seat can infer, the solo solver, and the review of a finished game."""

from exploding_tui.analysis.knowledge import explosion_risk

__all__ = ["explosion_risk"]
