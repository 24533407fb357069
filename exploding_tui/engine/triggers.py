"""Charms that fire: what a step cues, and the one queue that their effects go through."""

from collections import Counter, deque
from typing import NamedTuple

from msgspec.structs import replace

from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import Cards
from exploding_tui.engine.cards.actions import EndTurn, SeeHand, Take
from exploding_tui.engine.cards.traits import LETHAL
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.charms.definition import Charm, CueKind, Gain, MoreTurns, Recover
from exploding_tui.engine.effects import Cause, carry_out, in_plain_sight
from exploding_tui.engine.moves import Move, Verb, cards_laid
from exploding_tui.engine.order import next_seat, seats_after
from exploding_tui.engine.state import State, uses_left
from exploding_tui.engine.turns import Step


class _Cue(NamedTuple):
    kind: CueKind
    seat: int
    other: int | None = None
    """The other seat that it concerns."""
    verb: Verb | None = None
    cards: Cards = ()
    """Those of the play that it is about."""


_Firing = tuple[int, str, _Cue]


def with_triggers(before: State, move: Move, step: Step) -> Step:
    """The step, followed by each charm that it sets off, and by each that those set off."""
    state, events = step
    if not events or state.phase in ("nope", "over"):
        return step
    verb = move.verb if before.play is None else before.play.verb
    cues = _cues_of_the_play(before, events) + _cues(before, step, looks=verb == "future")
    told = list(_with_tells(step) if verb == "future" else events)
    queue = deque(_firings(state, cues, events[0].seat))
    fired_freely: set[tuple[int, str]] = set()
    play_is_recovered = False
    while queue:
        seat, name, cue = queue.popleft()
        charm = CHARMS[name]
        cause = Cause(seat, _rival_of(state, seat, cue), cards=cue.cards)
        if (seat, name) in fired_freely or not _can_fire(state, name, charm, cause):
            continue
        if Recover() in charm.effect:
            if play_is_recovered:  # any such card still in the discards is an older one
                continue
            play_is_recovered = True
        if charm.uses is None:
            fired_freely.add((seat, name))
            earlier = state
        else:
            earlier = replace(state, fired=(*state.fired, (seat, name)))
        state, _ = step = in_plain_sight(carry_out(earlier, charm.effect, cause))
        told += (ev.Triggered(seat, name), *_with_tells(step))
        queue += _firings(state, _cues(earlier, step, looks=True), seat)
    return state, tuple(told)


def _cues_of_the_play(before: State, events: ev.Events) -> list[_Cue]:
    """If this step has settled one."""
    first, seat = events[0], before.turn
    if isinstance(first, ev.Played):
        return [_Cue("played", seat, None, first.move.verb, cards_laid(first.move, first.wilds))]
    if before.play is None:
        return []
    end = len(before.discard) - before.nopes
    play, cards = before.play, before.discard[end - len(cards_laid(before.play)) : end]
    if not isinstance(first, ev.Cancelled):
        return [_Cue("played", seat, None, play.verb, cards)]
    noper = next_seat(before, before.to_act)  # a round ends with the seat before them
    return [
        _Cue("noped", noper, seat, play.verb, cards),
        _Cue("stopped", seat, noper, play.verb, cards),
    ]


def _cues(before: State, step: Step, looks: bool) -> list[_Cue]:
    """`looks` if a peek in this step is one that charms heed."""
    state, cues = step[0], []
    for event in step[1]:
        seat = event.seat
        match event:
            case ev.Drew() if event.card not in LETHAL:
                cues.append(_Cue("drew", seat))
            case ev.Inserted(card="explosive") | ev.Shuffled(after_defuse=True):
                cues.append(_Cue("defused", seat))
            case ev.Shuffled():
                cues.append(_Cue("shuffled", seat))
            case ev.Peeked() if looks:
                cues.append(_sight(seat, event.cards or ()))
            case ev.Shown():
                cues.append(_sight(seat, event.top))
            case ev.Skipped():
                cues += [_Cue("dodged", seat), *[_Cue("buried", seat)] * event.buried]
            case ev.Buried():
                cues.append(_Cue("buried", seat))
            case ev.Attacked() if event.target != seat:
                target = event.target
                cues += [_Cue("attacked", seat, target), _Cue("was attacked", target, seat)]
            case ev.Took():
                cues += [_Cue("stole", seat, event.target), _Cue("was robbed", event.target, seat)]
    if state.turn != before.turn:
        cues.append(_Cue("turn", state.turn))
    if state.turn_number != before.turn_number and state.turn_number % 3 == 0:
        cues.append(_Cue("third turn", state.turn))
    return cues


def _sight(seat: int, cards: Cards) -> _Cue:
    return _Cue("saw danger" if "explosive" in cards else "saw safety", seat)


def _firings(state: State, cues: list[_Cue], acting: int) -> list[_Firing]:
    """The acting seat's first, then in turn order, and each seat's in the order that it holds."""
    rules = state.rules
    cues = [cue for cue in cues if cue.kind in rules.heeded_cues]
    if not cues:
        return []
    first = acting if acting in state.alive else state.turn
    return [
        (seat, name, cue)
        for seat in (first, *seats_after(state, first))
        for name in rules.charms_of(seat)
        for cue in cues
        if _answers(CHARMS[name], seat, cue, state)
    ]


def _answers(charm: Charm, seat: int, cue: _Cue, state: State) -> bool:
    when = charm.when
    if when is None or when.cue != cue.kind:
        return False
    return (
        when.who in ("anyone", "you" if cue.seat == seat else "rival")
        and (not when.verbs or cue.verb in when.verbs)
        and (when.hand_at_most is None or len(state.hands[seat - 1]) <= when.hand_at_most)
        and (when.pile_at_most is None or len(state.pile) <= when.pile_at_most)
    )


def _rival_of(state: State, seat: int, cue: _Cue) -> int | None:
    rival = cue.other if cue.seat == seat else cue.seat
    return rival if rival in state.alive and rival != seat else None


def _can_fire(state: State, name: str, charm: Charm, cause: Cause) -> bool:
    """It goes only by what is public. A charm that could do nothing keeps its use."""
    if uses_left(state, cause.seat, name) == 0:
        return False
    for step in charm.effect:
        match step:
            case Recover():
                can = Counter(step.cards_from(cause.cards)) <= Counter(state.discard)
            case Gain():
                can = True
            case _ if state.phase != "turn":  # a choice is open, and its options must hold
                can = False
            case Take() | SeeHand():
                can = cause.target is not None and bool(state.hands[cause.target - 1])
            case EndTurn():
                can = state.turn == cause.seat
            case MoreTurns():
                can = (state.turn == cause.seat) == (step.whose == "you")
            case _:
                can = True
        if not can:
            return False
    return True


def _with_tells(step: Step) -> ev.Events:
    """Whether a charm fires gives away what its holder saw, so that is said outright."""
    state, events = step
    told: list[ev.AnyEvent] = []
    for event in events:
        told.append(event)
        if isinstance(event, ev.Peeked) and _has_a_telling_charm(state, event.seat):
            cards = event.cards or ()
            told.append(ev.Glimpsed(event.seat, len(cards), "explosive" in cards))
    return tuple(told)


def _has_a_telling_charm(state: State, seat: int) -> bool:
    return any(
        (when := CHARMS[name].when)
        and when.cue in ("saw danger", "saw safety")
        and uses_left(state, seat, name) != 0
        for name in state.rules.charms_of(seat)
    )
