"""The review of a finished game, from one seat and on what it knew at each move."""

from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from exploding_tui.analysis.meter import Meter
from exploding_tui.analysis.review import Review, ReviewedMove
from exploding_tui.bots.learned import knows
from exploding_tui.coach.judging import judge_for
from exploding_tui.coach.odds import HINT_WORK, appraise
from exploding_tui.coach.reasons import advice_for
from exploding_tui.coach.verdicts import verdict_alone, verdict_with_rivals
from exploding_tui.engine import Move, View
from exploding_tui.engine.events import Events
from exploding_tui.engine.moves import PASS
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import Playback
from exploding_tui.narration.meter import meter_for
from exploding_tui.narration.narrator import Narrator

_REVIEW_WORK = 6 * HINT_WORK


def usual_seat(record: Record) -> int:
    """Yours, or else the first person's, or else seat 1."""
    seats = list(enumerate(record.seats, 1))
    yours = (number for number, seat in seats if seat.you)
    anyones = (number for number, seat in seats if not seat.bot)
    return next(chain(yours, record.people, anyones), 1)


def review_game(record: Record, seat: int = 1) -> Review | None:
    """None if a solo game is too large to work out."""
    return _review_alone(record) if record.rules.solo else _review_with_rivals(record, seat)


def _review_alone(record: Record) -> Review | None:
    playback, moves, exact = Playback(record), [], True
    planner = None if knows(record.rules) else judge_for(record.rules, record.seats)
    for number, played, view, events in _moves_of(1, record, playback):
        work = _REVIEW_WORK / len(record.moves)
        appraisal = (
            planner(view, events, played) if planner else appraise(view, events, work, played)
        )
        if appraisal is None:
            return None
        exact = exact and not appraisal.margin
        move = appraisal.review(number, played, forced=len(view.legal) == 1)
        if move.cost:
            move = replace(move, verdict=verdict_alone(move, exact=not appraisal.margin))
        moves.append(move)
    return Review(tuple(moves), _won(1, playback), exact, left_out=_left_out(1, record, playback))


def _review_with_rivals(record: Record, seat: int) -> Review:
    playback, narrator = Playback(record), _addressing(seat, record)
    judge = judge_for(record.rules, record.seats)
    moves: list[ReviewedMove] = []
    meter: Meter | None = None
    for number, played, view, events in _moves_of(seat, record, playback):
        move = judge(view, events, played).review(number, played, forced=len(view.legal) == 1)
        if move.cost:
            meter = meter_for(record.seats, view, events, meter)
            advice = advice_for(move, meter, events, narrator)
            move = replace(move, verdict=verdict_with_rivals(move, view, narrator), advice=advice)
        moves.append(move)
    won, left_out = _won(seat, playback), _left_out(seat, record, playback)
    return Review(tuple(moves), won, exact=False, seat=seat, solo=False, left_out=left_out)


def _moves_of(
    seat: int, record: Record, playback: Playback
) -> Iterator[tuple[int, Move, View, Events]]:
    """Each with its number, and all that the seat had to go on. A stand-in's are left out."""
    stood_in = set(record.stood_in)
    for moment, move in enumerate(record.moves):
        view = playback.view(moment, seat)
        if _has_a_move(view) and moment + 1 not in stood_in:
            yield moment + 1, move, view, playback.events(moment, seat)


def _left_out(seat: int, record: Record, playback: Playback) -> int:
    return sum(_has_a_move(playback.view(number - 1, seat)) for number in record.stood_in)


def _has_a_move(view: View) -> bool:
    """A forced pass is none."""
    return view.legal not in ((), (PASS,))


def _addressing(seat: int, record: Record) -> Narrator:
    """The review calls its own seat "you", so another who has that for a name cannot keep it."""
    names = enumerate(record.names, 1)
    return Narrator([f"Seat {n}" if name == "You" else name for n, name in names], seat)


def _won(seat: int, playback: Playback) -> bool:
    return playback.view(playback.last, None).winner == seat
