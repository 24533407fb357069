"""The story of a finished game, secrets and all."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, assert_never

from exploding_tui.analysis.meter import Meter
from exploding_tui.analysis.outlook import ways_out
from exploding_tui.common.errors import counted, listed
from exploding_tui.engine import AnyEvent, State, redact, view
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import title
from exploding_tui.engine.cards.traits import DIGS, ESCAPES, LETHAL, SKIPS
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import last_state, replay
from exploding_tui.narration.meter import meter_for
from exploding_tui.narration.narrator import Narrator, slot_name


class Plant(NamedTuple):
    """Who put an explosive back, in which slot, and of how many."""

    seat: int
    slot: int
    slots: int
    by_stand_in: bool


class Passage(NamedTuple):
    facts: str
    regret: str = ""
    """The card that would have saved the victim. It sounds like blame."""
    victim: int | None = None

    def told(self, blameless: int | None = None) -> str:
        """A seat whose review found no mistake is spared the regret."""
        return self.facts if self.victim == blameless else f"{self.facts} {self.regret}".strip()


def winner_of(record: Record) -> int | None:
    return last_state(record).winner


def story(record: Record, narrator: Narrator) -> list[Passage]:
    """It works out what each victim knew, which takes long in a large game."""
    opening, *ending = map(Passage, gist(record, narrator))
    return [opening, *_explosions(record, narrator), *ending]


def gist(record: Record, narrator: Narrator) -> list[str]:
    """The story's first and last lines, which take no inference."""
    events: list[AnyEvent] = []
    for state, happened in replay(record):
        last = state
        events += happened
    draws = sum(isinstance(event, ev.Drew) for event in events)
    defused = sum(isinstance(event, ev.Defused) for event in events)
    close_calls = f" and {counted(defused, 'explosive')} defused" if defused else ""
    lines = [f"{counted(draws, 'card')} drawn{close_calls} in {counted(last.turn_number, 'turn')}."]
    if last.rules.solo:
        safe = len(last.pile) - last.pile.count("explosive")
        lines.append(
            f"{counted(safe, 'safe card')} to go." if safe else "Only explosives were left."
        )
    elif last.winner:
        lines.append(_survivor(last, events, narrator))
    return lines


def _explosions(record: Record, narrator: Narrator) -> Iterator[Passage]:
    steps, stood_in = list(replay(record)), set(record.stood_in)
    before = steps[0][0]
    plants: list[Plant | None] = [None] * len(before.pile)
    thieves: dict[int, int] = {}
    history: list[AnyEvent] = []
    for number, (after, events) in enumerate(steps):
        plant, depth = None, 0
        by_stand_in = number in stood_in
        for event in events:
            match event:
                case ev.Drew():
                    depth = 0 if event.place == "top" else len(plants) - 1
                    plant = plants.pop(depth)
                case ev.Inserted():
                    assert event.slot
                    hidden = Plant(event.seat, event.slot, len(after.pile), by_stand_in)
                    plants.insert(event.slot - 1, hidden)
                case ev.Reordered():
                    assert event.order
                    top = [plants[place - 1] for place in event.order]
                    for at, place in enumerate(event.order):
                        if place != at + 1 and after.pile[at] in LETHAL:
                            top[at] = Plant(event.seat, at + 1, len(after.pile), by_stand_in)
                    plants[: len(top)] = top
                case ev.Swapped():
                    plants[0], plants[-1] = plants[-1], plants[0]
                case ev.Rigged():
                    rigged = Plant(event.seat, 1, len(after.pile), by_stand_in)
                    plants = [rigged if card == "explosive" else None for card in after.pile]
                case ev.Shuffled():
                    plants = [None] * (len(plants) + 1 if event.after_defuse else len(plants))
                case ev.Skipped():
                    if event.buried:
                        plants.append(plants.pop(0))
                case ev.Took():
                    if event.card == "defuse":
                        thieves[event.target] = event.seat
                case ev.Defused():
                    thieves.pop(event.seat, None)
                case ev.Exploded():
                    seen = [redact(earlier, event.seat) for earlier in history]
                    meter = meter_for(record.seats, view(before, event.seat), seen)
                    how = "on a move that a stand-in made" if by_stand_in else _odds(meter, depth)
                    facts = " ".join(_death(before, how, depth, plant, thieves, narrator))
                    regret = "" if depth or by_stand_in else _regret(before, meter, narrator)
                    yield Passage(facts, regret, event.seat)
                case ev.Played() | ev.Noped() | ev.Cancelled() | ev.Peeked() | ev.Attacked():
                    pass
                case ev.Missed() | ev.TurnedRound() | ev.Shown() | ev.Won():
                    pass
                case ev.Buried():
                    plants.append(plants.pop(0))
                case ev.Added():
                    plants.append(None)
                case ev.Spied() | ev.DoomSeen() | ev.Triggered() | ev.Gained() | ev.Glimpsed():
                    pass
                case _:
                    assert_never(event)
        history += events
        before = after


def _odds(meter: Meter, depth: int) -> str:
    risk = meter.risk(depth)
    if risk.chance != 1:
        return f"at a risk of {risk}"
    had_a_way_out = depth == 0 and ways_out(meter.view)
    return "knowing it was there" if had_a_way_out else "seeing it coming, with no way out"


def _death(
    state: State,
    how: str,
    depth: int,
    plant: Plant | None,
    thieves: dict[int, int],
    narrator: Narrator,
) -> Iterator[str]:
    seat = state.turn
    whose = narrator.possessive(seat)
    doomed = state.pile[depth] == "doom"
    fate = "drew Doom" if doomed else "exploded"
    yield f"{narrator.subject(seat)} {fate} on turn {state.turn_number}, {how}."
    if plant:
        stand_in = f"A stand-in in {narrator.possessive(plant.seat)} seat"
        planter = stand_in if plant.by_stand_in else narrator.subject(plant.seat)
        yield f"{planter} had planted it {slot_name(plant.slot, plant.slots)}."
    if seat in thieves and not doomed:
        yield f"{narrator.subject(thieves[seat])} had taken {whose} Defuse."


def _regret(state: State, meter: Meter, narrator: Narrator) -> str:
    whose, cards = narrator.possessive(state.turn), ways_out(meter.view)
    if state.rules.solo and state.pile[1] == "explosive":
        cards = [card for card in cards if card not in SKIPS]
    whose = "Your" if narrator.is_you(state.turn) else whose
    if sure := [title(card) for card in cards if card in ESCAPES]:
        return f"{whose} {listed(sure, 'or')} would have dodged it."
    if cards:
        outcome = "missed" if cards[0] in DIGS else "moved"
        return f"{whose} {title(cards[0])} might have {outcome} it."
    return ""


def _survivor(last: State, events: Sequence[AnyEvent], narrator: Narrator) -> str:
    assert last.winner
    taken = sum(isinstance(event, ev.Took) and event.seat == last.winner for event in events)
    defuses = last.hands[last.winner - 1].count("defuse")
    spare = f"{counted(defuses, 'Defuse')} to spare" if defuses else "no Defuse left"
    loot = f", having taken {counted(taken, 'card')} from rivals" if taken else ""
    return f"{narrator.subject(last.winner)} finished with {spare}{loot}."
