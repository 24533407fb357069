"""The settings that shape an evening: its goal, its house rules, and the count of each card."""

from typing import get_args

from msgspec.structs import replace

from exploding_tui.common.cycling import cycled
from exploding_tui.engine import Card
from exploding_tui.engine.cards import title
from exploding_tui.narration.evening import SCORING, goal_in_brief
from exploding_tui.present.lobby.settings import Setting, same_game_with, switch
from exploding_tui.protocol import wire
from exploding_tui.protocol.evening import CharmRule, Goal
from exploding_tui.protocol.room import RoomState

_GAMES, _POINTS = (1, 2, 3, 4, 5, 7), (10, 20, 30)
_GOALS = (*(Goal(games=n) for n in _GAMES), *(Goal(points=n) for n in _POINTS), Goal())


def goal(room: RoomState) -> Setting:
    def stepped(by: int) -> wire.Command:
        return wire.SetOptions(goal=cycled(list(dict.fromkeys((*_GOALS, now))), now, by))

    now = room.evening.goal
    return Setting("Evening", goal_in_brief(now).removesuffix(" points"), stepped, SCORING)


def _quick(room: RoomState) -> Setting:
    toggle = wire.SetOptions(house=replace(room.house, quick=not room.house.quick))
    return switch("Quick game", room.house.quick, toggle, "Smaller hands, and a small pile.")


def _charm_each(room: RoomState) -> Setting:
    def stepped(by: int) -> wire.Command:
        rule = cycled(get_args(CharmRule), room.house.charms, by)
        return wire.SetOptions(house=replace(room.house, charms=rule))

    about = "A new one for every game: dealt at random, or drafted from three."
    return Setting("A charm each", room.house.charms, stepped, about)


def _safe_peeks(room: RoomState) -> Setting:
    is_on = room.rules.safe_peeks
    toggle = same_game_with(room, replace(room.choices, safe_peeks=not is_on or None))
    return switch("Safe peeks", is_on, toggle, "See the Future cannot be Noped.")


def with_count(room: RoomState, card: Card, count: int) -> wire.SetGame:
    return same_game_with(room, replace(room.choices, pile=room.choices.pile | {card: count}))


def card_count(room: RoomState, card: Card) -> Setting:
    now = dict(room.rules.pile).get(card, 0)
    return Setting(title(card), str(now), lambda by: with_count(room, card, max(0, now + by)))


HOUSE_RULES = (_quick, _charm_each, _safe_peeks)
