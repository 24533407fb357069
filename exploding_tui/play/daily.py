"""The Daily: a puzzle and a Tactics deal. Only the first attempt at each counts."""

from datetime import date
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.analysis.review import Review
from exploding_tui.engine import Rules, make_rules
from exploding_tui.engine.modes import DAILY_MODE
from exploding_tui.engine.record import Record
from exploding_tui.match.lineup import Seats, default_seats, new_record, take_seats
from exploding_tui.play.game_kind import Exit, GameKind, Heading
from exploding_tui.storage.games import Games, SavedGame
from exploding_tui.storage.key_values import KeyValues
from exploding_tui.storage.statistics import DaysPlayed, days_played
from exploding_tui.storage.store import Store
from exploding_tui.storage.summaries import Summary

Outcome = Literal["untried", "solved", "failed"]

NO_HINTS = "No hints in the Daily: it is scored on your own moves."
EXIT = Exit("Daily", "daily")
_OUTCOMES = "daily-puzzle"


class Score(Struct, frozen=True):
    """Of the deal. It is remembered, since it takes a review to work out."""

    accuracy: int
    survived: bool


class Day(NamedTuple):
    day: date
    puzzle: Outcome
    score: Score | None


class DailyDeal(GameKind):
    """The first attempt at a day's deal, whose seed is the date. Any later one is practice."""

    counts = True
    history_note = "daily"
    why_no_hints = NO_HINTS
    result_exit = EXIT

    @property
    def title(self) -> str:
        return f"Daily {super().title}"

    def begin(self, store: Store, record: Record, today: date) -> SavedGame:
        attempt = attempt_on(date.fromisoformat(record.seed), store.games)
        if attempt and not attempt.over:
            return store.games.open(attempt.id)
        return self.store_game(store, record)

    def store_game(self, store: Store, record: Record, token: str | None = None) -> SavedGame:
        if store.games.is_spent(record.seed):
            return store.games.begin(replace(record, origin="practice"), token)
        return store.games.begin(record, token=f"daily {record.seed}", day=record.seed)

    def note_review(self, store: Store, record: Record, review: Review) -> None:
        if day := _day_of(record):
            note_score(day, store, review)

    def share_line(self, store: Store, record: Record) -> str:
        day = _day_of(record)
        return share_line(day, store) if day else ""

    def result_heading(self, record: Record) -> Heading:
        return Heading("Daily", str(_day_of(record) or ""))

    def rematch_label(self, record: Record) -> str:
        return "New deal"


def _day_of(deal: Record) -> date | None:
    """None if the stored game has been tampered with."""
    try:
        return date.fromisoformat(deal.seed)
    except ValueError:
        return None


def daily_record(rules: Rules, seats: Seats, day: date) -> Record:
    """Any game can take the date as its seed, but only a person's Tactics is the daily game."""
    record = new_record(rules, seats, day.isoformat())
    is_the_daily = rules == make_rules(DAILY_MODE) and record.people
    return replace(record, origin="daily") if is_the_daily else record


def begin_on(day: date, store: Store, rules: Rules, seats: Seats) -> SavedGame:
    """A game with the date as its seed. The player is told if it is too late to count."""
    record = daily_record(rules, seats, day)
    if record.origin != "daily":
        return store.games.begin(record)
    game = DailyDeal(record.label).begin(store, record, day)
    if game.record.origin == "practice":
        store.notices.append("Only the first attempt at a daily game counts: this is practice")
    return game


def deal_on(day: date, name: str) -> Record:
    return daily_record(make_rules(DAILY_MODE), take_seats(default_seats(1, name), name), day)


def attempt_on(day: date, games: Games) -> Summary | None:
    return next((game for game in games.first_attempts() if game.day == day.isoformat()), None)


def puzzle_outcome(day: date, memory: KeyValues) -> Outcome:
    solved = memory.recall(f"{_OUTCOMES}:{day}", bool)
    return "untried" if solved is None else "solved" if solved else "failed"


def note_puzzle(day: date, memory: KeyValues, solved: bool) -> None:
    if puzzle_outcome(day, memory) == "untried":
        memory.remember(f"{_OUTCOMES}:{day}", solved)


def results_on(day: date, store: Store) -> Day:
    memory = store.key_values
    return Day(day, puzzle_outcome(day, memory), memory.recall(_score_key(day), Score))


def note_score(day: date, store: Store, review: Review) -> None:
    """An attempt that has become practice meanwhile gets none."""
    attempt = attempt_on(day, store.games)
    if attempt and attempt.over and not results_on(day, store).score:
        store.key_values.remember(_score_key(day), Score(review.accuracy, review.won))


def attendance(today: date, store: Store) -> DaysPlayed:
    """A day is played once either half of it is finished, however that went."""
    days = store.games.days_finished() | store.key_values.marked(_OUTCOMES)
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
