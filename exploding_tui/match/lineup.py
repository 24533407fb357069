"""Who sits where, and the record that starts a game."""

import secrets
from collections.abc import Sequence
from itertools import count

from exploding_tui.bots.roster import DEFAULT_LEVEL, LEVELS, is_custom, level_named
from exploding_tui.common.chance import derive_seed
from exploding_tui.common.errors import BadInput, nearest, quoted, unknown
from exploding_tui.common.text import check_distinct, folded, parse_name, parse_seed, split_list
from exploding_tui.engine import Rules
from exploding_tui.engine.modes import MODES, is_standard
from exploding_tui.engine.record import Origin, Record, Seat
from exploding_tui.engine.rules import MAX_PLAYERS
from exploding_tui.narration.cast import CAST
from exploding_tui.narration.characters import character_name, parse_character

Seats = tuple[Seat, ...]


def parse_seats(text: str) -> Seats:
    """Read `--seats`. A bot has no name until `take_seats`, unless it is a @rival."""
    words = split_list(text)
    if not 1 <= len(words) <= MAX_PLAYERS:
        raise BadInput(f"--seats takes 1 to {MAX_PLAYERS} players, not {len(words)}: try Ann,hard")
    return tuple(_seat(word) for word in words)


def near_misses(seats: Seats) -> list[str]:
    """Warnings about people whose names look like a mistyped bot."""
    return [
        f"{quoted(seat.name)} is seated as a person; did you mean the bot '{level}'?"
        for seat in seats
        if not seat.bot and (level := nearest(seat.name, LEVELS, cutoff=0.75))
    ]


def default_seats(
    players: int, name: str, level: str = DEFAULT_LEVEL, rival: str | None = None
) -> Seats:
    """A rival who shares the player's name stays away."""
    first = rival if rival and folded(rival) != folded(name) else ""
    return (Seat(name), *(Seat("" if n else first, level) for n in range(players - 1)))


def take_seats(seats: Sequence[Seat], your_name: str, played: int = 0) -> Seats:
    """Name the bots, and mark whose statistics these are: your name, or else the first person."""
    people = [seat.name for seat in seats if not seat.bot]
    chosen = [seat.name for seat in seats if seat.bot and seat.name in CAST]
    check_distinct([*people, *chosen])
    you = next((name for name in people if folded(name) == folded(your_name)), None)
    taken, seated = [*people, *chosen], []
    for seat in seats:
        if seat.bot and seat.name in chosen:
            seated.append(seat)
        elif seat.bot:
            taken.append(character_name(seat.bot, taken, played))
            seated.append(Seat(taken[-1], seat.bot))
        else:
            name = seat.name
            if name == "You" and len(people) > 1:  # the log calls each viewer in turn "you"
                name = next(f"Player {n}" for n in count(1) if f"Player {n}" not in people)
            seated.append(Seat(name, you=seat.name == (you or people[0])))
    return tuple(seated)


def label_of(rules: Rules, name: str = "") -> str:
    if name and name not in MODES:  # other rules must not count as a mode's
        return name
    return rules.mode if is_standard(rules) else "custom"


def new_record(rules: Rules, seats: Seats, seed: str | None = None, label: str = "") -> Record:
    origin: Origin = "random" if seed is None else "chosen"
    seed = secrets.token_hex(8) if seed is None else parse_seed(seed)
    return Record(
        rules=rules,
        seed=seed,
        seats=seats,
        label=label_of(rules, label),
        origin=origin,
        bot_seed=derive_seed(seed, "bots"),
    )


def rematch(record: Record) -> Record:
    """A new deal at the same table, where the next seat begins. A position starts over."""
    if record.position and not record.position.dealt:
        return record.up_to(0)
    return new_record(record.rules, (*record.seats[1:], record.seats[0]), label=record.label)


def _seat(word: str) -> Seat:
    if level := level_named(word):
        return Seat("", level)
    if word.startswith("@"):
        name, _, typed = word[1:].partition(":")
        character = parse_character(name)
        if (level := level_named(typed or character.level)) is None:
            raise BadInput(unknown("level", typed, LEVELS))
        return Seat(character.name, level)
    return Seat("", word) if is_custom(word) else Seat(parse_name(word))
