"""A Nope round among people who share a keyboard.

They have one prompt between them. Whoever wants to Nope, or only to check, answers behind the
curtain, so the table sees the same whether or not they hold one.
"""

from collections.abc import Sequence

from exploding_tui.engine import Move, View
from exploding_tui.engine.moves import NOPE, PASS
from exploding_tui.present.forced import might_hold_a_nope
from exploding_tui.protocol.table import Ask


class Claims:
    def __init__(self, asks: Sequence[Ask], public: View) -> None:
        self._asks = asks
        self.undecided = [ask for ask in asks if might_hold_a_nope(public, ask.seat)]

    def withdraw(self, ask: Ask) -> None:
        self.undecided.remove(ask)

    def answers(self, noper: Ask | None) -> list[tuple[Ask, Move]]:
        """Passes in turn order, as far as the Nope if there is one."""
        if noper is None:
            return [(ask, PASS) for ask in self._asks]
        earlier = self._asks[: self._asks.index(noper)]
        return [*((ask, PASS) for ask in earlier), (noper, NOPE)]
