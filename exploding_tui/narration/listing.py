"""Games' names and statistics as rows of text, for every interface."""

from typing import TYPE_CHECKING

from exploding_tui.engine.modes import MODES

if TYPE_CHECKING:
    from exploding_tui.storage.statistics import Tally

TALLY_COLUMNS = ("games", "wins", "rate", "streak", "best")


def display_label(label: str) -> str:
    return label.capitalize() if label in (*MODES, "custom") else label


def tally_row(tally: "Tally") -> list[str]:
    rate = f"{tally.wins / tally.games:.0%}" if tally.games else "-"
    return [f"{tally.games:,}", f"{tally.wins:,}", rate, str(tally.streak), str(tally.best_streak)]


def solo_line(solo: "Tally", expected: float) -> str:
    won = f"Alone you won {solo.wins:,} of {solo.games:,}"
    return f"{won}; perfect play expects about {expected:,.1f}."
