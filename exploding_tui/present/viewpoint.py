"""Whose eyes the table is for, and the curtain between people who share it."""

from exploding_tui.engine import events as ev
from exploding_tui.narration.narrator import Narrator
from exploding_tui.narration.recap import recap
from exploding_tui.present.scene import Scene, SceneBuilder
from exploding_tui.present.transcript import ChatLine
from exploding_tui.protocol.moments import Moment
from exploding_tui.protocol.table import TableInfo, Viewer


class Viewpoint:
    moment: Moment
    scene: Scene

    def __init__(self, info: TableInfo, opening: str) -> None:
        """It has a moment and a scene from the first call of `see`."""
        self.info = info
        self.viewer: Viewer = info.you
        """None shows only what is public."""
        self.has_unread_card = False
        self._builders = {
            viewer: SceneBuilder(info.rules, info.seats, viewer, opening)
            for viewer in (None, *info.mine)
        }
        self._looked: dict[int, int] = {}
        self._made_for: dict[Viewer, str] = {}
        has_secrets = self.several and len(info.rules.holdable) > 1
        self.yet_to_look = list(info.mine) if has_secrets else []
        """Those who are shown their hands, one by one, before the game goes on."""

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

    @property
    def made_for_viewer(self) -> str:
        """Why a choice was made for the viewer, if one has been since their last move."""
        return self._made_for.get(self.viewer, "")

    def see(self, moment: Moment) -> None:
        self.moment = moment
        self.yet_to_look = [seat for seat in self.yet_to_look if self._is_new_to_the_deal(seat)]
        if any(isinstance(e, ev.Drew) and e.seat == self.viewer for e in moment.news(None)):
            self.has_unread_card = True
        if self.several and self.viewer not in moment.public.alive:
            self.viewer, self.has_unread_card = None, False
        self._build_scene()

    def add_to_log(self, line: str) -> None:
        for builder in self._builders.values():
            builder.transcript.add_line(line)
        self._build_scene()

    def add_to_chat(self, said: ChatLine) -> None:
        for builder in self._builders.values():
            builder.transcript.add_speech(said, "chat")
        self._build_scene()

    def chose_for(self, seat: int, why: str) -> None:
        self._made_for[seat] = why

    def moved(self) -> None:
        self.has_unread_card = False
        self._made_for.pop(self.viewer, None)
        self._builders[None].transcript.mark_read()

    def last_draw(self) -> str:
        mine = (e for e in reversed(self.moment.logs[self.viewer]) if e.seat == self.viewer)
        return self.narrator.tell(next(e for e in mine if isinstance(e, ev.Drew))) or ""

    def lower_curtain(self) -> None:
        if self.viewer is not None:
            self._looked[self.viewer] = len(self.moment.logs[None])
            self._made_for.pop(self.viewer, None)
        self.yet_to_look = [seat for seat in self.yet_to_look if seat != self.viewer]
        self.end_glance()

    def end_glance(self) -> None:
        """Lower the curtain on someone who has had no recap, and so is still owed it."""
        self.viewer, self.has_unread_card = None, False
        self._build_scene()

    def turn_to(self, seat: int) -> None:
        if seat != self.viewer:
            self.viewer = seat
            self._build_scene()

    def recap_for(self, seat: int) -> str:
        first_look = seat not in self._looked
        missed = self.moment.logs[seat][self._looked.get(seat, 0) :]
        text = recap(missed, self._builders[seat].narrator)
        if not text:
            return ""
        return f"{'So far' if first_look else 'Since you last looked'}: {text}"

    def _is_new_to_the_deal(self, seat: int) -> bool:
        """Whoever has the first move sees their hand then, and needs no look of their own."""
        view, log = self.moment.public, self.moment.logs[None]
        has_played = any(e.seat == seat and not isinstance(e, ev.Shown) for e in log)
        begins = view.phase == "turn" and view.turn == seat
        return self.needs_curtain and view.hand_sizes[seat - 1] > 0 and not (has_played or begins)

    def _build_scene(self) -> None:
        moment, viewer = self.moment, self.viewer
        builder = self._builders[viewer]
        builder.tell(moment.logs[viewer], moment.remarks)
        self.scene = builder.scene(moment.views[viewer], moment.logs[viewer])
