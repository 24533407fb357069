"""A PettingZoo environment, for reinforcement learning. It needs the `rl` extra."""

from exploding_tui.env.aec import env
from exploding_tui.env.encoding import Encoding, PolicyBot

__all__ = ["Encoding", "PolicyBot", "env"]
