"""Which games History shows."""

from datetime import tzinfo
from typing import NamedTuple

from exploding_tui.common.text import folded
from exploding_tui.narration.listing import history_row
from exploding_tui.storage.summaries import Summary

RESULTS = ("", "won", "lost", "unfinished", "watched")


class Filter(NamedTuple):
    """An empty field lets every game through."""

    text: str = ""
    result: str = ""

    def __str__(self) -> str:
        return " · ".join(filter(None, (self.result, self.text and f"'{self.text}'")))

    def passes(self, game: Summary, zone: tzinfo | None = None) -> bool:
        """Each word must be in the game's date, mode, result, names or bot levels."""
        if self.result not in ("", game.result):
            return False
        if not self.text:
            return True
        _, date, mode, result, _, names = history_row(game, zone)
        levels = (seat.bot for seat in game.seats if seat.bot)
        words = folded(" ".join((date, mode, result, names, *levels)))
        return all(word in words for word in folded(self.text).replace(",", " ").split())
