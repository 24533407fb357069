"""What keeps the gentler bots from ganging up on one seat."""

from collections import Counter
from collections.abc import Sequence

from exploding_tui.engine import AnyEvent, View
from exploding_tui.engine.events import Played, Took
from exploding_tui.engine.moves import pick_of


def fair_game(view: View, events: Sequence[AnyEvent]) -> set[int]:
    """The rivals with cards whom thieves have troubled least so far."""
    troubled = Counter(map(_troubled_by, events))
    rivals = [seat for seat in view.alive if seat != view.seat and view.hand_sizes[seat - 1]]
    least = min((troubled[seat] for seat in rivals), default=0)
    return {seat for seat in rivals if troubled[seat] == least}


def _troubled_by(event: AnyEvent) -> int | None:
    """A theft counts when it is announced, and again if it succeeds."""
    if isinstance(event, Played) and pick_of(event.move):
        return event.move.target
    return event.target if isinstance(event, Took) else None
