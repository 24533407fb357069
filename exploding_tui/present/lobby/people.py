"""Who is at a table, and what one of them can do about the others."""

from collections.abc import Iterator

from exploding_tui.narration.characters import cast_for
from exploding_tui.narration.faces import faces_at
from exploding_tui.narration.room import who_has_no_seat
from exploding_tui.present.viewpoint import Viewpoint
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import RoomState
from exploding_tui.protocol.table import SeatInfo

REMOVAL = "They lose their seat, and cannot come back unless you let them, under People."
END_THE_SERIES = "End the series for good, for everyone"


def next_seats(room: RoomState) -> Iterator[SeatInfo]:
    wanted = [(chair.bot, chair.rival) for chair in room.chairs if chair.bot]
    bots = iter(cast_for(wanted, [person.name for person in room.people]))
    for chair in room.chairs:
        if person := room.person(chair.person or ""):
            yield SeatInfo(person.name, person.bot, person.portrait)
        elif chair.bot:
            yield SeatInfo(next(bots).name, chair.bot)


def next_faces(room: RoomState) -> dict[str, str]:
    """By name, for those who have a chair."""
    seats = list(next_seats(room))
    return dict(zip((seat.name for seat in seats), faces_at(seats), strict=True))


def who_sits_and_watches(room: RoomState) -> str:
    return f"Seated: {', '.join(room.seated) or 'nobody'}. {who_has_no_seat(room)}".strip()


def wearer_of(portrait: str, room: RoomState) -> str | None:
    others = (p for p in room.people if p.name != room.you and p.name in room.seated)
    return next((person.name for person in others if person.portrait == portrait), None)


def removable(room: RoomState) -> list[str]:
    return [p.name for p in room.people if room.mine and p.name not in (room.you, room.host)]


def can_skip_to_the_end(room: RoomState, viewpoint: Viewpoint) -> bool:
    """A player who is out may, once only bots are left."""
    info = viewpoint.info
    alive = (room.person(info.names[seat - 1]) for seat in viewpoint.scene.view.alive)
    only_bots = all(person is None or person.stood_in for person in alive)
    return bool(info.mine) and not viewpoint.living and only_bots


def cost_of_leaving(room: RoomState) -> str:
    if room.playing and room.you in room.seated:
        return "A bot takes your seat at once. Join again before the game ends to have it back."
    return "The link lets you come back."


def people_commands(room: RoomState) -> Iterator[tuple[str, wire.Command]]:
    for claim in room.claims:
        yield f"Give {claim.wanted}'s seat to {claim.asker}", wire.Settle(claim.asker, True)
        yield f"Refuse {claim.asker}", wire.Settle(claim.asker, False)
    if room.you not in room.seated and any(chair.open for chair in room.chairs):
        yield "Take a seat in the next game", wire.Sit()
    elif room.you in room.waiting:
        yield "Leave the queue, and only watch", wire.Wait(False)
    elif room.you not in room.seated:
        yield "Queue for a seat", wire.Wait()
    elif room.waiting:
        yield "Give up my seat in the next game", wire.Wait(False)
    others = sorted((p for p in room.people if p.name != room.you), key=lambda p: not p.away)
    players = [person for person in others if person.name in room.seated]
    if room.playing and room.may_deal:
        for name in (p.name for p in others if p.name in room.players and not p.stood_in):
            yield f"Let a bot play for {name}", wire.HandToBot(name)
    if room.may_take_over:
        yield "Take over as the table's owner", wire.TakeOver()
    if room.mine:
        yield (
            f"{'Unlock' if room.locked else 'Lock'} the table",
            wire.SetOptions(locked=not room.locked),
        )
        yield from ((f"Let {name} back in", wire.Readmit(name)) for name in room.removed)
    elif room.you not in room.seated:
        for name in (person.name for person in players if not person.bot):
            yield f"I am {name}: ask for my seat", wire.Claim(name)
