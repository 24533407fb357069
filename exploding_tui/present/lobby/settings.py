"""The values that a table's owner can change, and the command that each step comes to."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from exploding_tui.bots.roster import LEVELS
from exploding_tui.common.cycling import cycled
from exploding_tui.common.errors import BadInput
from exploding_tui.engine.modes import MODES, TABLE_SIZES, Choices
from exploding_tui.match.online.lobby import online_rules
from exploding_tui.narration.cast import CAST
from exploding_tui.narration.listing import display_label
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import Chair, RoomState
from exploding_tui.storage.custom_games import CustomGames, label_for


class Setting(NamedTuple):
    label: str
    value: str
    stepped: Callable[[int], wire.Command]
    """The command for the next value, or with -1 the one before."""
    about: str = ""
    is_fixed: bool = False
    """Not even the owner can change it now."""


def same_game_with(room: RoomState, choices: Choices) -> wire.SetGame:
    return game_called(room.label, choices)


def game_called(label: str, choices: Choices) -> wire.SetGame:
    """Only a saved game has a name to keep."""
    return wire.SetGame(choices, "" if label in (*MODES, "custom") else label)


def with_charm_toggled(room: RoomState, seat: int, held: Sequence[str], name: str) -> wire.SetGame:
    charms = [each for each in held if each != name] if name in held else [*held, name]
    return same_game_with(room, room.choices.with_charms(seat, tuple(charms)))


def saved_choices(saved: CustomGames) -> dict[str, Choices]:
    """By label. One that cannot be read is left out."""
    games = {}
    for name in saved.names():
        with suppress(BadInput):
            games[label_for(name)] = saved.load(name)
    return games


class GameChoices:
    """The games that an owner steps through: the modes, and then their own."""

    def __init__(self, saved: Callable[[], Mapping[str, Choices]]) -> None:
        self._saved = saved
        self._unnamed: dict[str, Choices] = {}
        """A game with no name, kept so that stepping comes round to it again."""

    def setting(self, room: RoomState) -> Setting:
        return Setting("Game", display_label(room.label), lambda by: self._stepped(room, by))

    def _stepped(self, room: RoomState, by: int) -> wire.Command:
        if room.label == "custom":
            self._unnamed = {room.label: room.choices}
        games = dict(self._games(room))
        if room.label not in MODES or room.label not in games:
            games[room.label] = room.choices
        label = cycled(list(games), room.label, by)
        return game_called(label, games[label])

    def _games(self, room: RoomState) -> Iterator[tuple[str, Choices]]:
        """Those that can seat the people who are here."""
        chairs, fewest = len(room.chairs), max(2, len(room.seated))
        most = {mode: sizes[-1] for mode, sizes in TABLE_SIZES.items()}
        modes = {m: Choices(mode=m, players=min(chairs, most.get(m, chairs))) for m in MODES}
        for label, game in {**modes, **self._saved(), **self._unnamed}.items():
            with suppress(BadInput):
                choices = replace(game, players=max(fewest, game.players or chairs))
                online_rules(choices)
                yield label, choices


def players(room: RoomState) -> Setting:
    def stepped(by: int) -> wire.Command:
        return same_game_with(room, replace(room.choices, players=len(room.chairs) + by))

    return Setting("Players", str(len(room.chairs)), stepped)


def chair(room: RoomState, number: int) -> Setting:
    def stepped(by: int) -> wire.Command:
        return wire.SetChair(number, cycled((None, *LEVELS), seat.bot, by), seat.rival)

    seat, count = room.chairs[number - 1], len(room.rules.charms_of(number))
    name, state = _chair_words(room, seat)
    charms = f" ★{count}" if count else ""
    return Setting(f"{number} {name}{charms}", state, stepped, is_fixed=seat.person is not None)


def chair_for_a_rival(room: RoomState, number: int = 0) -> int | None:
    """This one if no person has it, or else the last that none has."""
    free = [n for n, seat in enumerate(room.chairs, 1) if not seat.person]
    return number if number in free else max(free, default=None)


def chair_for_another_rival(room: RoomState) -> int | None:
    spare = [n for n, seat in enumerate(room.chairs, 1) if not (seat.person or seat.rival)]
    return max(spare, default=chair_for_a_rival(room))


def with_rival(room: RoomState, number: int, rival: str | None) -> wire.SetChair:
    """They play at the level that the chair has, or else at their own."""
    level = room.chairs[number - 1].bot
    return wire.SetChair(number, level or (CAST[rival].level if rival else None), rival)


def _chair_words(room: RoomState, seat: Chair) -> tuple[str, str]:
    if seat.person is None:
        return (seat.rival or "Bot") if seat.bot else "Nobody yet", seat.bot or "open"
    person = room.person(seat.person)
    name = f"{seat.person}{' (you)' if seat.person == room.you else ''}"
    if person is None or person.away:
        return name, "AWAY"
    return name, "owner" if person.name == room.owner else "bot" if person.bot else "here"


def _time_to_nope(room: RoomState) -> Setting:
    about = "How long everyone has to Nope a play. Whoever it robs or attacks has twice that."
    return _clock(room, "nope", "Time to Nope", about, (2, 3, 4, 6, 10, 20))


def _time_to_move(room: RoomState) -> Setting:
    about = "When it runs out, a bot makes that one move."
    return _clock(room, "turn", "Time to move", about, (10, 20, 30, 60, 120))


def _clock(room: RoomState, clock: str, label: str, about: str, stops: Sequence[float]) -> Setting:
    def stepped(by: int) -> wire.Command:
        seconds = cycled(sorted({0, *stops, now}), now, by)
        return wire.SetOptions(clocks=replace(room.clocks, **{clock: seconds}))

    now = getattr(room.clocks, clock)
    return Setting(label, f"{now:g} s" if now else "no limit", stepped, about)


def _wait_for_the_absent(room: RoomState) -> Setting:
    def stepped(by: int) -> wire.Command:
        seconds = cycled(sorted({0, 10, 20, 45, 90, 300, now, inf}), now, by)
        away = room.clocks.away if seconds == inf else seconds
        return wire.SetOptions(clocks=replace(room.clocks, away=away, away_off=seconds == inf))

    now = room.clocks.away_limit
    about = "After the table has waited this long for someone, a bot plays until they return."
    value = {0: "not at all", inf: "for ever"}.get(now, f"{now:g} s")
    return Setting("Wait for the absent", value, stepped, about)


def switch(label: str, is_on: bool, toggle: wire.Command, about: str) -> Setting:
    return Setting(label, "yes" if is_on else "no", lambda _: toggle, about)


def _hints(room: RoomState) -> Setting:
    toggle = wire.SetOptions(hints=not room.hints)
    return switch("Hints", room.hints, toggle, "Whether anyone can ask for a hint.")


def _locked(room: RoomState) -> Setting:
    about = "A locked table admits nobody new, even with the link."
    return switch("Locked", room.locked, wire.SetOptions(locked=not room.locked), about)


TABLE_SETTINGS = (_time_to_nope, _time_to_move, _wait_for_the_absent, _hints, _locked)
