"""Who comes after whom. Only `seats_after` decides it."""

from typing import Literal, Protocol

from exploding_tui.engine.moves import Move
from exploding_tui.engine.rules import Rules

Direction = Literal[1, -1]
"""Play goes up the seat numbers, or down them."""


class TurnOrder(Protocol):
    """A state or a view."""

    @property
    def alive(self) -> tuple[int, ...]: ...
    @property
    def direction(self) -> Direction: ...
    @property
    def turn(self) -> int: ...
    @property
    def rules(self) -> Rules: ...


def seats_after(seating: TurnOrder, seat: int) -> tuple[int, ...]:
    """The other living seats in turn order, starting after this living one."""
    alive = seating.alive
    index = alive.index(seat)
    return (alive[index + 1 :] + alive[:index])[:: seating.direction]


def next_seat(seating: TurnOrder, seat: int) -> int:
    """Alone, a seat follows itself."""
    others = seats_after(seating, seat)
    return others[0] if others else seat


def seat_after_play(seating: TurnOrder, play: Move) -> int:
    """Who would go next, once this play had ended the turns of the seat that makes it."""
    action = seating.rules.action(seating.turn, play.verb)
    if action.ends_all_turns and play.target is not None:
        return play.target
    if action.turns_round:
        return seats_after(seating, seating.turn)[-1]
    return next_seat(seating, seating.turn)


def turns_passed(attack: int, owed: int, attacked: bool) -> int:
    """What the next player owes, when all of a seat's turns end with an attack of this size."""
    if not attack:
        return 1
    return owed + attack if attacked else attack
