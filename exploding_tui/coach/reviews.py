"""The review of a finished game, from one seat and on what it knew at each move."""

from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from exploding_tui.analysis.meter import Meter
from exploding_tui.analysis.review import Review, ReviewedMove
from exploding_tui.bots.learned import knows
from exploding_tui.coach.judging import judge_for
from exploding_tui.coach.odds import HINT_WORK, appraise
from exploding_tui.coach.reasons import advice, reason_for
from exploding_tui.coach.verdicts import verdict
from exploding_tui.engine import Move, View
from exploding_tui.engine.cards.traits import LETHAL
from exploding_tui.engine.events import Drew, Events
from exploding_tui.engine.moves import PASS
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import Playback
from exploding_tui.narration.meter import meter_for
from exploding_tui.narration.narrator import Narrator

_REVIEW_WORK = 6 * HINT_WORK
_THEFT = "theft"


def usual_seat(record: Record) -> int:
    """Yours, or else the first person's, or else seat 1."""
    seats = list(enumerate(record.seats, 1))
    yours = (number for number, seat in seats if seat.you)
    anyones = (number for number, seat in seats if not seat.bot)
    return next(chain(yours, record.people, anyones), 1)


def review_game(record: Record, seat: int = 1) -> Review | None:
    """None if a solo game is too large to work out."""
    playback, narrator = Playback(record), _addressing(seat, record)
    if (review := judge_game(record, seat, playback)) is None:
        return None
    meter: Meter | None = None
    moves = list(review.moves)
    for index, move in enumerate(moves):
        if move.cost:
            view, events = (
                playback.view(move.number - 1, seat),
                playback.events(move.number - 1, seat),
            )
            meter = meter_for(record.seats, view, events, meter)
            reason = reason_for(move.best, move.move, meter, events, narrator)
            moves[index] = replace(
                move,
                verdict=verdict(move, view, narrator, review.exact),
                advice=advice(move, reason, view, narrator, review.exact),
                lesson=reason.lesson,
            )
    return replace(review, moves=tuple(moves))


def judge_game(record: Record, seat: int, playback: Playback) -> Review | None:
    """The figures of a review, without its words."""
    rules, moves, exact = record.rules, list[ReviewedMove](), record.rules.solo
    judge = None if rules.solo and knows(rules) else judge_for(rules, record.seats)
    for number, played, view, events in _moves_of(seat, record, playback):
        work = _REVIEW_WORK / len(record.moves)
        appraisal = judge(view, events, played) if judge else appraise(view, events, work, played)
        if appraisal is None:
            return None
        exact = exact and not appraisal.margin
        moves.append(appraisal.review(number, view.turn_number, played, len(view.legal) == 1))
    if not rules.solo:
        moves = _each_slip_once(moves, playback, seat)
    won, left_out = (
        playback.view(playback.last, None).winner == seat,
        _left_out(seat, record, playback),
    )
    return Review(tuple(moves), won, exact, seat, rules.solo, left_out)


def _each_slip_once(moves: list[ReviewedMove], playback: Playback, seat: int) -> list[ReviewedMove]:
    """A play that is passed over again and again is one mistake, charged where it cost most.

    The slip ends when the play is made. Unless it is a theft, it also ends when an explosive is
    drawn, since the next danger is a new one.
    """
    slips: list[list[int]] = []
    ongoing: dict[str, list[int]] = {}
    dangers = 0
    for index, move in enumerate(moves):
        view, events = playback.view(move.number - 1, seat), playback.events(move.number - 1, seat)
        before, dangers = dangers, sum(isinstance(e, Drew) and e.card in LETHAL for e in events)
        if dangers != before:
            ongoing = {kind: slip for kind, slip in ongoing.items() if kind == _THEFT}
        made, missed = _kind_of_play(move.move, view), _kind_of_play(move.best, view)
        ongoing.pop(made, None)
        if missed and missed != made:
            if missed not in ongoing:
                slips.append(ongoing.setdefault(missed, []))
            ongoing[missed].append(index)
    for slip in slips:
        dearest = max(slip, key=lambda index: moves[index].cost)
        for index in slip:
            move = moves[index]
            repeat = replace(move, best=move.move, cost=0.0, matters=False, sound=())
            moves[index] = replace(move, times=len(slip)) if index == dearest else repeat
    return moves


def _kind_of_play(move: Move, view: View) -> str:
    if not move.is_play:
        return ""
    return _THEFT if view.action(move.verb).pick else move.verb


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
