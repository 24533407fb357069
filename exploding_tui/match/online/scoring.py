"""What each game of an evening was worth to everyone, and the standings that follow."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.engine import AnyEvent
from exploding_tui.engine import events as ev
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import last_state, replay
from exploding_tui.protocol.evening import Award, Bet, Deed, Evening, Goal, Score

WINNERS_BONUS = 1
MOST_FOR_BACKING = 3
_MOST_AWARDS = 4


class Part(Struct, frozen=True, omit_defaults=True):
    """What one game was for one person or bot."""

    name: str
    points: int | None = None
    """None for someone who had no seat."""
    won: bool = False
    waited: bool = False
    is_a_guest: bool = True
    deeds: dict[Deed, int] = {}


Result = tuple[Part, ...]


def result_of(
    record: Record,
    gone: Collection[int] = (),
    waiting: Collection[str] = (),
    bets: Mapping[str, Sequence[Bet]] | None = None,
) -> Result:
    """A seat earns nothing if its player had `gone` while it was still in the game."""
    last, deeds = last_state(record), {name: Counter[Deed]() for name in record.names}
    for _, events in replay(record):
        for doer, deed in (each for event in events for each in _deeds_in(event)):
            deeds[record.names[doer - 1]][deed] += 1
    order = [record.names[seat - 1] for seat in (*last.out, *last.alive)]
    parts = {name: Part(name, waited=True) for name in waiting}
    for number, seat in enumerate(record.seats, 1):
        won = number == last.winner
        points = order.index(seat.name) + 1 + WINNERS_BONUS * won
        if number in gone:
            points, won = 0, False
        parts[seat.name] = Part(seat.name, points, won, False, seat.remote, dict(deeds[seat.name]))
    for name, own in (bets or {}).items():
        if side := sum(_winnings(bet, order) for bet in own):
            part = parts.get(name, Part(name))
            parts[name] = replace(part, deeds={**part.deeds, "foresaw": side})
    return tuple(parts.values())


def worth_of(bet: Bet, players: int) -> int:
    """Backing is worth more while more are left to choose from."""
    return min(MOST_FOR_BACKING, players - bet.fallen - 1) if bet.kind == "back" else 1


def is_reached(goal: Goal, results: Sequence[Result]) -> bool:
    top = [standing.points for standing in _standings(results)[:2]]
    has_a_leader = bool(top) and 0 < goal.points <= top[0] and top.count(top[0]) == 1
    return has_a_leader or 0 < goal.games <= len(results)


def evening_of(goal: Goal, results: Sequence[Result], is_over: bool) -> Evening:
    awards = _awards(results) if is_over else ()
    return Evening(goal, len(results), _standings(results), is_over, awards)


def _winnings(bet: Bet, order: Sequence[str]) -> int:
    right = order[-1] if bet.kind == "back" else order[bet.fallen]
    return worth_of(bet, len(order)) if bet.player == right else 0


def _deeds_in(event: AnyEvent) -> Iterator[tuple[int, Deed]]:
    if isinstance(event, ev.Defused):
        yield event.seat, "defused"
    elif isinstance(event, ev.Noped):
        yield event.seat, "noped"
    elif isinstance(event, ev.Attacked):
        yield event.seat, "attacked"
    elif isinstance(event, ev.Took):
        yield from ((event.seat, "stole"), (event.target, "was robbed"))


def _standings(results: Sequence[Result]) -> tuple[Score, ...]:
    names = dict.fromkeys(part.name for result in results for part in result)
    unranked = [_standing(name, results) for name in names]

    def merit(standing: Score) -> tuple[int, ...]:
        return standing.points, standing.wins, standing.side

    ranked = (
        replace(each, rank=1 + sum(merit(other) > merit(each) for other in unranked))
        for each in unranked
    )
    return tuple(sorted(ranked, key=lambda standing: standing.rank))


def _standing(name: str, results: Sequence[Result]) -> Score:
    """A game that a guest waited out, or came too late for, counts as an average one."""
    parts = [next((each for each in result if each.name == name), None) for result in results]
    own = [part for part in parts if part]
    arrivals = (n for n, s in enumerate(parts) if s and (s.waited or s.points is not None))
    came = next(arrivals, 0) if own[0].is_a_guest else 0
    missed = [n < came or bool(part and part.waited) for n, part in enumerate(parts)]
    points = [
        _average(result) if was_missed else (part and part.points) or 0
        for result, part, was_missed in zip(results, parts, missed, strict=True)
    ]
    return Score(
        name=name,
        rank=0,
        points=sum(points),
        gained=points[-1],
        wins=sum(part.won for part in own),
        missed=sum(missed),
        side=sum(part.deeds.get("foresaw", 0) for part in own),
    )


def _average(result: Result) -> int:
    """Rounded down, so that sitting out never beats playing."""
    points = [part.points for part in result if part.points is not None]
    return sum(points) // max(1, len(points))


def _awards(results: Sequence[Result]) -> tuple[Award, ...]:
    """Each needs a clear leader. They are spread among as many people as can have one."""
    earned = []
    for deed in get_args(Deed):
        counts = Counter[str]()
        for part in (part for result in results for part in result):
            counts[part.name] += part.deeds.get(deed, 0)
        match counts.most_common(2):
            case [(name, most), (_, second)] if most > second:
                earned.append(Award(deed, name, most))
    earned.sort(key=lambda award: -award.count)
    repeats = [sum(a.name == award.name for a in earned[:n]) for n, award in enumerate(earned)]
    spread = sorted(zip(repeats, earned, strict=True), key=lambda pair: pair[0])
    return tuple(award for _, award in spread[:_MOST_AWARDS])
