"""What each command does to a room. One that is refused raises BadInput, and changes nothing."""

from typing import assert_never

from exploding_tui.common.errors import BadInput, listed, quoted
from exploding_tui.common.text import folded, parse_chat, parse_word
from exploding_tui.engine.modes import parse_charm
from exploding_tui.match.online import seating
from exploding_tui.match.online.dealing import offer_to
from exploding_tui.match.online.lobby import Member
from exploding_tui.match.online.portraits import choose_portrait, offer_portrait
from exploding_tui.match.online.room import Room
from exploding_tui.protocol import wire
from exploding_tui.protocol.evening import Bet
from exploding_tui.protocol.table import Stale


def obey(room: Room, member: Member, command: wire.Command) -> None:
    is_owner = member.name == room.lobby.owner
    if is_owner and not room.lobby.playing and not isinstance(command, wire.Noted | wire.Away):
        room.ownership.saw_progress()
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
        case wire.React():
            room.react(member, command.reaction)
            return
        case wire.Back() | wire.Call():
            _bet(room, member, command)
        case wire.Wait():
            seating.set_waiting(room.lobby, member, command.waiting)
        case wire.DraftCharm():
            member.drafted = parse_word(parse_charm(command.charm), _offer(room, member), "charm")
        case wire.Share():
            if not (room.share and member is room.lobby.host):
                raise BadInput("only the person on whose machine the table runs can share it")
            room.share(command.on)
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
        case wire.Rename():
            room.lobby.rename(member, command.name, room.names_in_play)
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
        case wire.TakeOver():
            _take_over(room, member)
        case wire.End():
            _end(room, member)
            return
        case wire.Start() | wire.HandToBot() if room.may_step_in(member):
            _obey_the_owner(room, member, command)
        case _ if not is_owner:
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
        case wire.SetGame() | wire.SetOptions() if (
            old := room.too_old_for_charms
        ) and _needs_new_clients(command):
            names = listed(member.name for member in old)
            raise BadInput(
                f"{names} must upgrade exploding-tui before this table can have that rule"
            )
        case wire.SetGame():
            lobby.set_game(command.choices, command.label)
        case wire.SetChair():
            lobby.set_chair(command.number, command.bot, command.rival)
        case wire.SetOptions():
            for option in command.__struct_fields__:
                if (value := getattr(command, option)) is not None:
                    setattr(lobby, option, value)
        case wire.Remove():
            _remove(room, owner, lobby.named(command.name))
        case wire.Readmit():
            lobby.readmit(command.name)
        case wire.HandToBot():
            player = lobby.named(command.name)
            if lobby.seat_of(player) is None:
                raise BadInput(f"{player.name} is not playing")
            player.stood_in = True
        case wire.Settle():
            _settle(room, owner, lobby.named(command.asker), command.agree)
        case _:
            assert_never(command)


def _needs_new_clients(command: wire.SetGame | wire.SetOptions) -> bool:
    if isinstance(command, wire.SetGame):
        return bool(command.choices.seat or command.choices.safe_peeks)
    return command.house is not None and command.house.charms != "off"


def _offer(room: Room, member: Member) -> tuple[str, ...]:
    if offer := offer_to(room.lobby, member):
        return offer
    raise BadInput("no charms are on offer to you")


def _bet(room: Room, member: Member, command: wire.Back | wire.Call) -> None:
    """A new bet takes the place of one that is still open."""
    game, typed = room.game, folded(command.name)
    if game is None or game.over:
        raise BadInput("no game is being played")
    if room.lobby.seat_of(member) in game.alive:
        raise BadInput("only those who are out, or watching, can bet")
    alive = (game.names[seat - 1] for seat in game.alive)
    if (player := next((name for name in alive if folded(name) == typed), None)) is None:
        raise BadInput(f"nobody called {quoted(command.name)} is still in the game")
    bet = Bet("back" if isinstance(command, wire.Back) else "call", player, game.fallen)
    if not any(old.kind == bet.kind == "back" and old.player == player for old in member.bets):
        kept = (b for b in member.bets if b.kind != bet.kind or not b.is_open(game.fallen))
        member.bets = [*kept, bet]


def _take_over(room: Room, member: Member) -> None:
    lobby = room.lobby
    if room.may_take_it_back(member):
        lobby.taken_from = None
    elif room.may_step_in(member):
        lobby.taken_from = lobby.taken_from or lobby.named(lobby.owner or member.name).key
    elif member.name != lobby.owner:
        raise BadInput("a player can take over only when the table has stood still")
    lobby.owner = member.name


def _check_not_just_taken_over(room: Room, what: str) -> None:
    """Anyone can take over, so that alone must cost nobody their hand, seat or series."""
    if room.lobby.taken_from:
        raise BadInput(f"you have only just taken over: you can {what} after the next deal")


def _claim(room: Room, asker: Member, wanted: Member) -> None:
    lobby = room.lobby
    if not lobby.only_watches(asker):
        raise BadInput("you have a place at this table already")
    if not lobby.has_a_seat(wanted):
        raise BadInput(f"{wanted.name} has no seat")
    room.claims[asker] = wanted


def _settle(room: Room, owner: Member, asker: Member, agreed: bool) -> None:
    lobby, wanted = room.lobby, room.claims.get(asker)
    if wanted is None:
        raise BadInput(f"{asker.name} is not asking for a seat")
    if agreed and owner is not lobby.host:
        if wanted is lobby.host:
            raise BadInput(f"{wanted.name} hosts this table, so only they can give up that seat")
        if lobby.seat_of(wanted) or wanted in room.here:
            _check_not_just_taken_over(room, "give that seat away")
        if lobby.seat_of(wanted) and not lobby.seat_of(owner):
            raise BadInput("only a player can give away a hand: wait until this game is over")
    del room.claims[asker]
    if agreed:
        room.move_seat(asker, wanted)
    else:
        room.connections[asker].send(
            wire.Refused(f"the owner did not give you {wanted.name}'s seat")
        )


def _remove(room: Room, owner: Member, guest: Member) -> None:
    if guest is owner:
        raise BadInput("you cannot remove yourself")
    if guest is room.lobby.host:
        raise BadInput(f"{guest.name} hosts this table, and cannot be removed")
    if room.lobby.has_a_seat(guest):
        _check_not_just_taken_over(room, "remove a player")
    room.dismiss(guest, "removed", "the owner has removed you from this table")
    room.lobby.remove(guest)


def _leave(room: Room, member: Member) -> None:
    lobby = room.lobby
    room.dismiss(member, "left", "you have left the table")
    seating.set_waiting(lobby, member, False)
    if lobby.seat_of(member):
        member.left = True
        member.was_out = bool(room.game and lobby.seat_of(member) not in room.game.alive)
    else:
        lobby.forget_but_keep_their_games(member)
    if lobby.owner == member.name:
        heir = room.ownership.heir()
        lobby.owner = heir.name if heir else None
        lobby.locked = lobby.locked and heir is not None  # or nobody could ever unlock it


def _end(room: Room, member: Member) -> None:
    lobby = room.lobby
    if member.name != (lobby.host.name if lobby.host else lobby.owner):
        raise BadInput(f"only the table's {'host' if lobby.host else 'owner'} can end the series")
    if member is not lobby.host:
        _check_not_just_taken_over(room, "end the series")
    if lobby.playing or not lobby.winners:
        raise BadInput("a series can be ended only after a game")
    room.end()
