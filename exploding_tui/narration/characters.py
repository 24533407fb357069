"""The characters that the built-in bots play: who they are, and who takes a seat."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import count

from exploding_tui.analysis.planting import ALWAYS
from exploding_tui.bots.habits import CreatureOfHabit, Habit
from exploding_tui.bots.protocol import Bot
from exploding_tui.bots.roster import LEVELS
from exploding_tui.common.text import folded, parse_word
from exploding_tui.engine.record import Seat
from exploding_tui.narration.cast import CAST, Character
from exploding_tui.protocol.table import SeatInfo

_LEVELS_WITH_HABITS = ("easy", "normal", "level3", "level4", "planner")
_BORROWS_FROM = dict.fromkeys(("level3", "level4"), "normal") | dict.fromkeys(
    ("level5", "level6", "level8", "planner"), "hard"
)


def character_name(level: str, taken: Collection[str], played: int = 0) -> str:
    """Each game `played` sends the first of the level's characters to the back of the queue."""
    used = {name.casefold() for name in taken}
    return next(name for name in _names(level, played) if name.casefold() not in used)


def cast_for(wanted: Sequence[tuple[str, str | None]], taken: Collection[str]) -> list[Seat]:
    """A seat for each level, played by the rival who is asked for unless that name is taken."""
    people = {name.casefold() for name in taken}
    chosen = [rival if rival and rival.casefold() not in people else None for _, rival in wanted]
    names, seats = [*taken, *filter(None, chosen)], []
    for (level, _), rival in zip(wanted, chosen, strict=True):
        names.append(rival or character_name(level, names))
        seats.append(Seat(names[-1], level))
    return seats


def parse_character(typed: str) -> Character:
    by_name = {folded(name): character for name, character in CAST.items()}
    return by_name[parse_word(typed, by_name, "rival")]


def character_at(seat: Seat | SeatInfo) -> Character | None:
    """A person or a custom bot is no character, whatever their name."""
    return CAST.get(seat.name) if seat.bot in LEVELS else None


def habit_at(seat: Seat | SeatInfo) -> Habit | None:
    character = character_at(seat)
    return character.habit if character and seat.bot in _LEVELS_WITH_HABITS else None


def in_character(bot: Bot, seat: Seat | SeatInfo) -> Bot:
    habit = habit_at(seat)
    return CreatureOfHabit(bot, habit) if habit else bot


def planting_styles(seats: Iterable[Seat | SeatInfo]) -> list[str | None]:
    """What the meter goes by for each seat: its habit, if that picks its slots, or its level."""
    return [habit if (habit := habit_at(seat)) in ALWAYS else seat.bot for seat in seats]


def _names(level: str, played: int) -> Iterator[str]:
    """A level that runs out borrows from the others. Only a custom bot's copies get numbers."""
    names = [level.rpartition(":")[2][:20]]
    if level in LEVELS:
        seats_first = _BORROWS_FROM.get(level, level)
        own = [each.name for each in CAST.values() if each.level == seats_first]
        first = played % len(own)
        lent = [each.name for each in CAST.values() if each.habit]
        # The last are the least often met, and the least likely to be wanted by their own level.
        names = list(dict.fromkeys([*own[first:], *own[:first], *reversed(lent), *CAST]))
    yield from names
    for number in count(2):
        yield from (f"{name} {number}" for name in names)
