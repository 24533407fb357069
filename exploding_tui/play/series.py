"""The score over a run of rematches."""

from msgspec import Struct

from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import last_state


class Series(Struct, frozen=True):
    winners: tuple[str | None, ...] = ()
    """A name for each game, or None for a solo game that was lost."""

    def after(self, record: Record) -> "Series":
        winner = last_state(record).winner
        return Series((*self.winners, record.names[winner - 1] if winner else None))

    def score(self, names: tuple[str, ...]) -> str:
        if len(names) == 1:
            return f"won {self.winners.count(names[0])} of {len(self.winners)}"
        ranked = sorted(names, key=lambda name: -self.winners.count(name))
        return " · ".join(f"{name} {self.winners.count(name)}" for name in ranked)
