"""A row that shows one of a table's settings."""

from collections.abc import Callable

from exploding_tui.present.lobby.settings import Setting
from exploding_tui.protocol.room import RoomState
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.kit.fields import Field, Labelled, Stepper


class Control(Stepper):
    """It has arrows only for someone who can change it."""

    def __init__(self, setting: Callable[[RoomState], Setting]) -> None:
        super().__init__(value_width=10)
        self.setting = setting
        self.changeable = False

    def show_room(self, room: RoomState) -> None:
        setting = self.setting(room)
        self.changeable = room.mine and not setting.is_fixed
        self.model = Labelled(setting.label, setting.value)
        self.repaint()

    def paint(self, canvas: Canvas, model: Labelled) -> None:
        (Stepper.paint if self.changeable else Field.paint)(self, canvas, model)
