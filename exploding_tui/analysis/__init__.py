"""What a seat can infer, the solo solver, and the review of a finished game."""

from exploding_tui.analysis.knowledge import explosion_risk
from exploding_tui.analysis.sampler import sample_states

__all__ = ["explosion_risk", "sample_states"]
