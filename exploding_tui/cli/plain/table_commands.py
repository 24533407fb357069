"""The lines that are for an online table, and not for its game."""

from collections.abc import Callable, Mapping
from typing import get_args

from msgspec.structs import replace

from exploding_tui.common.errors import BadInput, unknown
from exploding_tui.common.text import (
    folded,
    parse_chat,
    parse_count,
    parse_name,
    parse_switch,
    parse_word,
)
from exploding_tui.engine.cards import parse_card
from exploding_tui.engine.modes import MODES, Choices
from exploding_tui.engine.rules import MAX_CARDS, MAX_PLAYERS
from exploding_tui.narration.evening import REACTIONS
from exploding_tui.present.lobby.house_rules import with_count
from exploding_tui.present.lobby.settings import game_called, same_game_with
from exploding_tui.protocol import wire
from exploding_tui.protocol.evening import HIGHEST_SCORE, MOST_GAMES, CharmRule, Goal
from exploding_tui.protocol.room import RoomState

SavedGames = Callable[[], Mapping[str, Choices]]

_WHOLE_LINES: dict[str, wire.Command] = {
    "back": wire.Reclaim(),
    "sit": wire.Sit(),
    "wait": wire.Wait(),
    "watch": wire.Wait(False),
    "start": wire.Start(),
    "take over": wire.TakeOver(),
    "lock": wire.SetOptions(locked=True),
    "unlock": wire.SetOptions(locked=False),
    "hints on": wire.SetOptions(hints=True),
    "hints off": wire.SetOptions(hints=False),
    "share": wire.Share(),
    "unshare": wire.Share(False),
    **{reaction: wire.React(reaction) for reaction in REACTIONS},
}
_WITH_A_NAME: dict[str, Callable[[str], wire.Command]] = {
    "name": wire.Rename,
    "bot": wire.HandToBot,
    "remove": wire.Remove,
    "readmit": wire.Readmit,
    "claim": wire.Claim,
    "agree": lambda name: wire.Settle(name, True),
    "refuse": lambda name: wire.Settle(name, False),
    "back": wire.Back,
    "call": wire.Call,
    "draft": wire.DraftCharm,
}


def table_command(line: str, room: RoomState, saved: SavedGames) -> wire.Command | None:
    """None if it may be a move."""
    word, _, rest = line.partition(" ")
    if command := _WHOLE_LINES.get(folded(line)):
        return command
    if make := _WITH_A_NAME.get(folded(word)):
        return make(parse_name(rest))
    if folded(word) == "say":
        return wire.Say(parse_chat(rest, wire.LONGEST_CHAT))
    return _setting(rest, room, saved) if folded(word) == "set" else None


def _setting(line: str, room: RoomState, saved: SavedGames) -> wire.Command:
    name, _, value = line.strip().partition(" ")
    match folded(name):
        case "games":
            return wire.SetOptions(goal=Goal(games=parse_count(value, "games", 0, MOST_GAMES)))
        case "points":
            return wire.SetOptions(goal=Goal(points=parse_count(value, "points", 1, HIGHEST_SCORE)))
        case "quick":
            return wire.SetOptions(house=replace(room.house, quick=parse_switch(value, "quick")))
        case "charms":
            rule = parse_word(value, get_args(CharmRule), "rule for charms")
            return wire.SetOptions(house=replace(room.house, charms=rule))
        case "safe_peeks":
            is_on = parse_switch(value, "safe_peeks")
            return same_game_with(room, replace(room.choices, safe_peeks=is_on or None))
        case "players":
            players = parse_count(value, "players", 2, MAX_PLAYERS)
            return same_game_with(room, replace(room.choices, players=players))
        case "game":
            games = {mode: Choices(mode=mode) for mode in MODES} | dict(saved())
            label = next((each for each in games if folded(each) == folded(value)), None)
            if label is None:
                raise BadInput(unknown("game", value, games))
            players = max(2, games[label].players or len(room.chairs), len(room.seated))
            return game_called(label, replace(games[label], players=players))
    return with_count(room, parse_card(name), parse_count(value, "the count", 0, MAX_CARDS))
