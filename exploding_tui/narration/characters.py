"""The bots' names and table talk."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from exploding_tui.engine import Event
from exploding_tui.engine import events as ev
from exploding_tui.engine.record import Seat
from exploding_tui.protocol.messages import Remark, SeatInfo

_CAST = {
    "easy": {
        "Pip": "Ooh, what does this one do?",
        "Tilly": "I like the ones with ducks.",
        "Bram": "Is it me? It's me.",
    },
    "normal": {
        "Otto": "Slow and unexploded wins the race.",
        "Juno": "Another day, another card.",
        "Wren": "I have a system. Mostly.",
        "Hugo": "Nobody make any sudden moves.",
        "Nell": "I've had worse Tuesdays.",
        "Arlo": "Is it hot in here?",
        "Suki": "Let's keep this civil.",
        "Ravi": "One card at a time.",
        "Edda": "My aunt taught me this one.",
    },
    "hard": {
        "Mira": "I count. It passes the time.",
        "Vesper": "Do go on. I'm taking notes.",
        "Kato": "Luck is what the others rely on.",
    },
    "random": {"Dice": "Eeny, meeny, this one.", "Fizz": "Plans are for cowards."},
}
_REMARKS: dict[type[Event], tuple[str, ...]] = {
    ev.Defused: ("Red wire. Always the red wire.", "Steady hands.", "That was warm."),
    ev.Exploded: ("Tell my socks I loved them.", "Ah.", "I regret several things."),
    ev.Inserted: ("There. Somewhere.", "Sleep well, everyone.", "Now where did I put that?"),
    ev.Peeked: ("Hm.", "Well, those are certainly cards.", "My face says nothing."),
    ev.Attacked: ("After you. I insist.", "Nothing personal.", "You looked rested."),
    ev.Took: ("I'll look after it.", "You weren't using that.", "Most kind."),
    ev.Noped: ("I think not.", "Let's not.", "Denied, with love."),
    ev.Reordered: ("Much tidier.", "Just a small rearrangement."),
    ev.Rigged: ("I made you something.", "Do help yourself."),
    ev.Spied: ("Is that all?", "I saw nothing. Lovely cards, though."),
    ev.TurnedRound: ("Back you go.", "Return to sender."),
    ev.Won: ("Same again?", "I'd like to thank the pile."),
}
_TALKATIVENESS = 0.3
_MOTTO_CHANCE = 0.04


class Character(NamedTuple):
    name: str
    habit: str = ""


def character_at(seat: Seat | SeatInfo) -> Character | None:
    known = any(seat.name in names for names in _CAST.values())
    return Character(seat.name) if known and seat.bot in _CAST else None


def habit_of(seat: SeatInfo) -> str:
    character = character_at(seat)
    return character.habit if character else ""


def character_name(level: str, taken: Collection[str]) -> str:
    used = {name.casefold() for name in taken}
    return next(name for name in _names(level) if name.casefold() not in used)


def remark(seat: Seat, event: Event, index: int, bot_seed: str) -> str | None:
    """Chosen from the kind of event and its place in the game alone, so it gives nothing away."""
    if seat.bot not in _CAST:
        return None
    rng = Random(f"{bot_seed}/remark/{index}")
    if isinstance(event, ev.Played):
        return _CAST[seat.bot].get(seat.name) if rng.random() < _MOTTO_CHANCE else None
    lines = _REMARKS.get(type(event))
    return rng.choice(lines) if lines and rng.random() < _TALKATIVENESS else None


class TableTalk:
    """The remarks of one game, in which nothing is said twice."""

    def __init__(self, seats: Sequence[Seat], bot_seed: str) -> None:
        self._seats = seats
        self._bot_seed = bot_seed
        self._remarks: dict[str, Remark] = {}
        self.heard = 0

    def hear(self, events: Sequence[Event]) -> None:
        """The game's next events."""
        for index, event in enumerate(events, self.heard):
            if text := remark(self._seats[event.seat - 1], event, index, self._bot_seed):
                self._remarks.setdefault(text, Remark(index, event.seat, text))
        self.heard += len(events)

    def since(self, version: int) -> tuple[Remark, ...]:
        return tuple([said for said in self._remarks.values() if said.after >= version])


def _names(level: str) -> Iterator[str]:
    names = list(_CAST.get(level, ())) or [level.rpartition(":")[2][:20]]
    yield from names
    for number in count(2):
        yield from (f"{name} {number}" for name in names)
