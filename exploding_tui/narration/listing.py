"""History and statistics as rows of text, for every interface."""

from datetime import datetime, tzinfo

from exploding_tui.common.errors import counted
from exploding_tui.engine.modes import MODES
from exploding_tui.storage.statistics import DaysPlayed, Tally
from exploding_tui.storage.summaries import Summary

HISTORY_COLUMNS = ("id", "started", "game", "result", "moves", "players")
TALLY_COLUMNS = ("games", "wins", "rate", "streak", "best")

_NOTES = {"daily": " (daily)", "chosen": " (seed)", "practice": " (practice)"}


def display_label(label: str) -> str:
    return label.capitalize() if label in (*MODES, "custom") else label


def history_row(game: Summary, zone: tzinfo | None = None) -> list[str]:
    """Without a zone, the time is this machine's."""
    if game.result == "damaged":
        return [str(game.id), "", "", "damaged", "", ""]
    return [
        str(game.id),
        f"{datetime.fromtimestamp(game.started, zone):%Y-%m-%d %H:%M}",
        display_label(game.label) + _NOTES.get(game.origin, ""),
        _result(game),
        str(game.moves),
        ", ".join(seat.name for seat in game.seats),
    ]


def _result(game: Summary) -> str:
    """Where several people shared the keyboard, "lost" would be true of only some."""
    if game.winner and sum(not (seat.bot or seat.remote) for seat in game.seats) > 1:
        return f"{game.seats[game.winner - 1].name} won"
    return game.result


def tally_row(tally: Tally) -> list[str]:
    rate = f"{tally.wins / tally.games:.0%}" if tally.games else "-"
    return [f"{tally.games:,}", f"{tally.wins:,}", rate, str(tally.streak), str(tally.best_streak)]


def days_line(played: DaysPlayed) -> str:
    return f"{counted(played.days, 'day')} · streak {played.streak}, best {played.best_streak}"


def solo_line(solo: Tally, expected: float) -> str:
    won = f"Alone you won {solo.wins:,} of {solo.games:,}"
    return f"{won}; perfect play expects about {expected:,.1f}."
