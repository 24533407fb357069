"""What each command does to a room. One that is refused raises BadInput, and changes nothing."""

from typing import assert_never

from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import parse_chat
from exploding_tui.host.lobby import Member
from exploding_tui.host.portraits import choose_portrait, offer_portrait
from exploding_tui.host.room import Room
from exploding_tui.protocol import wire
from exploding_tui.protocol.table import Stale


def obey(room: Room, member: Member, command: wire.Command) -> None:
    match command:
        case wire.Answer():
            seat = room.lobby.seat_of(member)
            if room.game is None or seat is None:
                raise Stale("you have no move to make")
            room.game.host.answer((seat,), command.ask, command.move)
            return
        case wire.Say():
            room.say(member.name, parse_chat(command.text, wire.LONGEST_CHAT))
            return
        case wire.Hurry():
            if room.game and room.game.host.only_bots_are_left and room.lobby.seat_of(member):
                room.game.pacer.hurry(command.to_the_end)
            return
        case wire.Noted():
            member.noted = max(member.noted, min(command.game, len(room.lobby.winners)))
        case wire.Away():
            room.mark_away(member, "said so", command.away)
        case wire.SetPortrait():
            choose_portrait(room.lobby, member, command.portrait)
        case wire.Sit():
            room.lobby.sit(member)
            offer_portrait(room.lobby, member, member.portrait)
            room.claims.pop(member, None)
        case wire.Reclaim():
            member.stood_in = False
        case wire.Claim():
            _claim(room, member, room.lobby.named(command.name))
        case wire.Leave():
            _leave(room, member)
        case _ if member.name != room.lobby.owner:
            raise BadInput("only the table's owner can do that")
        case _:
            _obey_the_owner(room, member, command)
    room.changed()


def _obey_the_owner(room: Room, owner: Member, command: wire.OwnersCommand) -> None:
    lobby = room.lobby
    match command:
        case wire.Start() | wire.SetGame() | wire.SetChair() if lobby.playing:
            raise BadInput("a game is being played")
        case wire.Start() if room.is_closing:
            raise BadInput("this table was opened for one game, and is closing")
        case wire.Start():
            room.start()
        case wire.SetGame():
            lobby.set_game(command.choices, command.label)
        case wire.SetChair():
            lobby.set_chair(command.number, command.bot)
        case wire.SetOptions():
            for option in command.__struct_fields__:
                if (value := getattr(command, option)) is not None:
                    setattr(lobby, option, value)
        case wire.Remove():
            _remove(room, owner, lobby.named(command.name))
        case wire.HandToBot():
            player = lobby.named(command.name)
            if lobby.seat_of(player) is None:
                raise BadInput(f"{player.name} is not playing")
            player.stood_in = True
        case wire.Settle():
            _settle(room, lobby.named(command.asker), command.agree)
        case _:
            assert_never(command)


def _claim(room: Room, asker: Member, wanted: Member) -> None:
    lobby = room.lobby
    if not lobby.only_watches(asker):
        raise BadInput("you have a place at this table already")
    if not lobby.has_a_seat(wanted):
        raise BadInput(f"{wanted.name} has no seat")
    room.claims[asker] = wanted


def _settle(room: Room, asker: Member, agreed: bool) -> None:
    wanted = room.claims.pop(asker, None)
    if wanted is None:
        raise BadInput(f"{asker.name} is not asking for a seat")
    if agreed:
        room.move_seat(asker, wanted)
    else:
        room.connections[asker].send(
            wire.Refused(f"the owner did not give you {wanted.name}'s seat")
        )


def _remove(room: Room, owner: Member, guest: Member) -> None:
    if guest is owner:
        raise BadInput("you cannot remove yourself")
    room.dismiss(guest, "removed", "the owner has removed you from this table")
    room.lobby.remove(guest)


def _leave(room: Room, member: Member) -> None:
    lobby = room.lobby
    room.dismiss(member, "left", "you have left the table")
    if lobby.seat_of(member):
        member.left = True
        lobby.unseat(member)
    else:
        lobby.forget(member)
    if lobby.owner == member.name:
        lobby.owner = room.heir()
