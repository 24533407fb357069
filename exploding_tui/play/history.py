"""Stored games as the history lists them and the statistics count them."""

from datetime import datetime, tzinfo

from exploding_tui.narration.listing import display_label
from exploding_tui.play.kinds import kind_class
from exploding_tui.storage.statistics import Scorebook
from exploding_tui.storage.store import Store
from exploding_tui.storage.summaries import Summary

HISTORY_COLUMNS = ("id", "started", "game", "result", "moves", "players")


def history_row(game: Summary, zone: tzinfo | None = None) -> list[str]:
    """Without a zone, the time is this machine's."""
    if game.result == "damaged":
        return [str(game.id), "", "", "damaged", "", ""]
    note = kind_class(game.origin).history_note
    return [
        str(game.id),
        f"{datetime.fromtimestamp(game.started, zone):%Y-%m-%d %H:%M}",
        display_label(game.label) + (f" ({note})" if note else ""),
        _result(game),
        str(game.moves),
        ", ".join(seat.name for seat in game.seats),
    ]


def _result(game: Summary) -> str:
    """Where several people shared the keyboard, "lost" would be true of only some."""
    if game.winner and sum(not (seat.bot or seat.remote) for seat in game.seats) > 1:
        return f"{game.seats[game.winner - 1].name} won"
    return game.result


def counts(game: Summary) -> bool:
    """Whether it is in the statistics."""
    return game.result in ("won", "lost") and kind_class(game.origin).counts


def scorebook(store: Store) -> Scorebook:
    return Scorebook(list(filter(counts, store.games.all())), store.owner)
