"""Taking over a recorded game, as a practice game against bots."""

import secrets

from msgspec.structs import replace

from exploding_tui.bots.roster import DEFAULT_LEVEL, LEVELS
from exploding_tui.coach.redeal import redeal
from exploding_tui.common.chance import derive_seed
from exploding_tui.common.text import folded
from exploding_tui.engine.record import Record, Seat
from exploding_tui.narration.characters import character_name


def take_over(record: Record, seat: int, moment: int, afresh: bool) -> Record:
    """The game after so many moves, with a person in this seat and bots in the others."""
    practice = replace(
        record.up_to(moment),
        seats=_seats(record, seat),
        origin="practice",
        bot_seed=record.bot_seed or derive_seed(record.seed, "bots"),
    )
    if not afresh:
        return practice
    seed = secrets.token_hex(8)
    return replace(redeal(practice, seat, seed), bot_seed=derive_seed(seed, "bots"))


def _seats(record: Record, yours: int) -> tuple[Seat, ...]:
    """A built-in bot stands in for each other person, and for a custom bot, which is code."""
    seats: list[Seat] = []
    for number, seat in enumerate(record.seats, 1):
        level = seat.bot if seat.bot in LEVELS else DEFAULT_LEVEL
        if number == yours:
            seats.append(Seat(seat.name, you=True))
        elif folded(seat.name) == "you":  # the log would address the bot
            seats.append(Seat(character_name(level, record.names), level))
        else:
            seats.append(Seat(seat.name, level))
    return tuple(seats)
