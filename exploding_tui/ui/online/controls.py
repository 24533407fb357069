"""The values that a table's owner can change, and the command that each step comes to."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from math import inf

from msgspec.structs import replace

from exploding_tui.bots.roster import LEVELS
from exploding_tui.common.cycling import cycled
from exploding_tui.common.errors import BadInput
from exploding_tui.engine.modes import MODES, TABLE_SIZES, Choices
from exploding_tui.match.online.lobby import online_rules
from exploding_tui.narration.listing import display_label
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import RoomState
from exploding_tui.storage.custom_games import CustomGames, label_for
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.kit.fields import Field, Labelled, Stepper
from exploding_tui.ui.online.wording import chair_words


def same_game_with(room: RoomState, choices: Choices) -> wire.SetGame:
    """A saved game keeps its name."""
    return wire.SetGame(choices, "" if room.label in (*MODES, "custom") else room.label)


class Control(Stepper):
    """It has arrows only for someone who can change it."""

    def __init__(self, about: str = "") -> None:
        super().__init__(value_width=10)
        self.about = about
        self.changeable = False

    def words(self, room: RoomState) -> Labelled:
        raise NotImplementedError

    def stepped(self, room: RoomState, by: int) -> wire.Command:
        raise NotImplementedError

    def show_room(self, room: RoomState) -> None:
        self.changeable = self.can_change(room)
        self.model = self.words(room)
        self.repaint()

    def can_change(self, room: RoomState) -> bool:
        return room.mine

    def paint(self, canvas: Canvas, model: Labelled) -> None:
        (Stepper.paint if self.changeable else Field.paint)(self, canvas, model)


class GameControl(Control):
    def __init__(self, saved: CustomGames) -> None:
        super().__init__()
        self._saved = saved
        self._unnamed: dict[str, Choices] = {}
        """A game from the command line, kept so that stepping comes round to it again."""

    def words(self, room: RoomState) -> Labelled:
        return Labelled("Game", display_label(room.label))

    def stepped(self, room: RoomState, by: int) -> wire.Command:
        if room.label == "custom":
            self._unnamed = {room.label: room.choices}
        games = {room.label: room.choices} if room.label not in MODES else {}
        games = dict(self._games(room)) | games
        games.setdefault(room.label, room.choices)
        label = cycled(list(games), room.label, by)
        return wire.SetGame(games[label], "" if label in (*MODES, "custom") else label)

    def _games(self, room: RoomState) -> Iterator[tuple[str, Choices]]:
        """Those that can seat the people who are here."""
        fewest = max(2, len(room.seated))
        saved = {label_for(name): name for name in self._saved.names()}
        for label in (*MODES, *saved, *self._unnamed):
            with suppress(BadInput):
                choices = self._choices(label, saved, len(room.chairs))
                choices = replace(choices, players=max(fewest, choices.players or len(room.chairs)))
                online_rules(choices)
                yield label, choices

    def _choices(self, label: str, saved: Mapping[str, str], chairs: int) -> Choices:
        if label in MODES:
            most = TABLE_SIZES[label][-1] if label in TABLE_SIZES else chairs
            return Choices(mode=label, players=min(chairs, most))
        return self._saved.load(saved[label]) if label in saved else self._unnamed[label]


class PlayersControl(Control):
    def words(self, room: RoomState) -> Labelled:
        return Labelled("Players", str(len(room.chairs)))

    def stepped(self, room: RoomState, by: int) -> wire.Command:
        return same_game_with(room, replace(room.choices, players=len(room.chairs) + by))


class ChairControl(Control):
    """There is one for every seat that a table can have."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self._number = number

    def show_room(self, room: RoomState) -> None:
        self.display = self._number <= len(room.chairs)
        if self.display:
            super().show_room(room)

    def can_change(self, room: RoomState) -> bool:
        return room.mine and room.chairs[self._number - 1].person is None

    def words(self, room: RoomState) -> Labelled:
        return chair_words(room, self._number, room.chairs[self._number - 1])

    def stepped(self, room: RoomState, by: int) -> wire.Command:
        bot = room.chairs[self._number - 1].bot
        return wire.SetChair(self._number, cycled((None, *LEVELS), bot, by))


class ClockControl(Control):
    def __init__(self, clock: str, label: str, about: str, stops: Sequence[float], zero: str):
        super().__init__(about)
        self._clock, self._label, self._stops, self._zero = clock, label, stops, zero

    def words(self, room: RoomState) -> Labelled:
        seconds = getattr(room.clocks, self._clock)
        return Labelled(self._label, f"{seconds:g} s" if seconds else self._zero)

    def stepped(self, room: RoomState, by: int) -> wire.Command:
        now = getattr(room.clocks, self._clock)
        seconds = cycled(sorted({0, *self._stops, now}), now, by)
        return wire.SetOptions(clocks=replace(room.clocks, **{self._clock: seconds}))


class AwayControl(ClockControl):
    """Beyond its longest wait, it has a stop for never."""

    def words(self, room: RoomState) -> Labelled:
        return Labelled(self._label, "for ever") if room.clocks.away_off else super().words(room)

    def stepped(self, room: RoomState, by: int) -> wire.Command:
        now = room.clocks.away_limit
        seconds = cycled(sorted({0, *self._stops, now, inf}), now, by)
        away = room.clocks.away if seconds == inf else seconds
        return wire.SetOptions(clocks=replace(room.clocks, away=away, away_off=seconds == inf))


class SwitchControl(Control):
    def __init__(
        self,
        label: str,
        about: str,
        read: Callable[[RoomState], bool],
        write: Callable[[bool], wire.Command],
    ) -> None:
        super().__init__(about)
        self._label, self._read, self._write = label, read, write

    def words(self, room: RoomState) -> Labelled:
        return Labelled(self._label, "yes" if self._read(room) else "no")

    def stepped(self, room: RoomState, by: int) -> wire.Command:
        return self._write(not self._read(room))
