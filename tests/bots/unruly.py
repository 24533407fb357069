"""Custom bots that misbehave."""

import asyncio

from exploding_tui.engine import Move


class Raises:
    def choose(self, view, events, rng):
        raise KeyError("oops\nagain")


class Cheats:
    def choose(self, view, events, rng):
        return Move("insert", slot=99)


class Mute:
    pass


class Chatty:
    def choose(self, view, events, rng):
        print("thinking aloud")
        return view.legal[0]


class Cancels:
    def choose(self, view, events, rng):
        raise asyncio.CancelledError


class Interrupts:
    def choose(self, view, events, rng):
        raise KeyboardInterrupt


class Asks:
    def choose(self, view, events, rng):
        input()
