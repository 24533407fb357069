"""Whose eyes the table is for, and the curtain between people who share it."""

from exploding_tui.engine import events as ev
from exploding_tui.narration.narrator import Narrator
from exploding_tui.narration.recap import recap
from exploding_tui.protocol.messages import TableInfo, Viewer
from exploding_tui.protocol.moments import Moment
from exploding_tui.ui.kit.notes import Note
from exploding_tui.ui.table.scene import Scene, SceneBuilder


class Viewpoint:
    moment: Moment
    scene: Scene

    def __init__(self, info: TableInfo, opening: str) -> None:
        """It has a moment and a scene from the first call of `see`."""
        self.info = info
        self.viewer: Viewer = info.you
        """None shows only what is public."""
        self.has_unread_card = False
        self._builders = {v: SceneBuilder(info.seats, v, opening) for v in (None, *info.mine)}
        self._looked: dict[int, int] = {}

    @property
    def narrator(self) -> Narrator:
        return self._builders[self.viewer].narrator

    @property
    def several(self) -> bool:
        return len(self.info.mine) > 1

    @property
    def living(self) -> list[int]:
        """This keyboard's seats that are still in the game."""
        return [seat for seat in self.info.mine if seat in self.moment.public.alive]

    @property
    def needs_curtain(self) -> bool:
        """Whether two living people here could keep a secret from each other."""
        return len(self.living) > 1 and bool(self.info.rules.holdable)

    def see(self, moment: Moment) -> None:
        self.moment = moment
        if any(isinstance(e, ev.Drew) and e.seat == self.viewer for e in moment.news(None)):
            self.has_unread_card = True
        if self.several and self.viewer not in moment.public.alive:
            self.viewer, self.has_unread_card = None, False
        self._build_scene()

    def add_to_log(self, line: str) -> None:
        for builder in self._builders.values():
            builder.add_line(line)
        self._build_scene()

    def moved(self) -> None:
        self.has_unread_card = False
        for viewer in (self.viewer, None):
            self._builders[viewer].mark_read()

    def last_draw(self) -> str:
        mine = (e for e in reversed(self.moment.logs[self.viewer]) if e.seat == self.viewer)
        return self.narrator.tell(next(e for e in mine if isinstance(e, ev.Drew))) or ""

    def lower_curtain(self) -> None:
        if self.viewer is not None:
            self._looked[self.viewer] = len(self.moment.logs[None])
        self.viewer, self.has_unread_card = None, False
        self._build_scene()

    def turn_to(self, seat: int) -> None:
        self.viewer = seat
        self._build_scene()

    def recap_for(self, seat: int) -> Note:
        first_look = seat not in self._looked
        missed = self.moment.logs[seat][self._looked.get(seat, 0) :]
        text = recap(missed, self._builders[seat].narrator)
        if not text:
            return Note("This is your hand." if first_look else "Nothing new.", "dim")
        return Note(f"{'So far' if first_look else 'Since you last looked'}: {text}", "accent")

    def _build_scene(self) -> None:
        moment, viewer = self.moment, self.viewer
        builder = self._builders[viewer]
        builder.tell(moment.logs[viewer], moment.remarks)
        self.scene = builder.scene(moment.views[viewer], moment.logs[viewer])
