"""The Daily: a puzzle and a Tactics deal. Only the first attempt at each counts."""

from datetime import date
from typing import NamedTuple

from msgspec import Struct

from exploding_tui.analysis.review import Review
from exploding_tui.engine import make_rules
from exploding_tui.engine.modes import DAILY_MODE
from exploding_tui.engine.record import Record
from exploding_tui.match.lineup import daily_record, default_seats, take_seats
from exploding_tui.puzzles.daily import Outcome, daily_outcome, daily_puzzle_days
from exploding_tui.storage.games import Games
from exploding_tui.storage.statistics import DaysPlayed, days_played
from exploding_tui.storage.store import Store
from exploding_tui.storage.summaries import Summary


class Score(Struct, frozen=True):
    """Of the deal. It is remembered, since it takes a review to work out."""

    accuracy: int
    survived: bool


class Day(NamedTuple):
    day: date
    puzzle: Outcome
    score: Score | None


def deal_on(day: date, name: str) -> Record:
    return daily_record(make_rules(DAILY_MODE), take_seats(default_seats(1, name), name), day)


def attempt_on(day: date, games: Games) -> Summary | None:
    return next((game for game in games.dailies() if game.day == day.isoformat()), None)


def results_on(day: date, store: Store) -> Day:
    memory = store.key_values
    return Day(day, daily_outcome(day, memory), memory.recall(_score_key(day), Score))


def note_score(day: date, store: Store, review: Review) -> None:
    """An attempt that has become practice meanwhile gets none."""
    attempt = attempt_on(day, store.games)
    if attempt and attempt.over and not results_on(day, store).score:
        store.key_values.remember(_score_key(day), Score(review.accuracy, review.won))


def attendance(today: date, store: Store) -> DaysPlayed:
    """A day is played once either half of it is finished, however that went."""
    days = store.games.days_finished() | daily_puzzle_days(store.key_values)
    return days_played({day for day in days if day <= today.isoformat()}, today)


def share_line(day: date, store: Store) -> str:
    """It says how the day went, and gives nothing away."""
    _, puzzle, score = results_on(day, store)
    parts = [] if puzzle == "untried" else [f"puzzle {puzzle}"]
    if score:
        parts.append(f"accuracy {score.accuracy} ({'survived' if score.survived else 'exploded'})")
    parts.append(f"streak {attendance(day, store).streak}")
    return f"Exploding daily {day}: {', '.join(parts)}"


def _score_key(day: date) -> str:
    return f"daily-score:{day}"
