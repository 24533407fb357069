"""Computer players, and the protocol for writing your own."""

from exploding_tui.bots.protocol import Bot

__all__ = ["Bot"]
