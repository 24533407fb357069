"""The board of a replay, with the coach's words."""

from exploding_tui.common.portraits import Portrait
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import Playback
from exploding_tui.protocol.table import Viewer
from exploding_tui.ui.kit.notes import Headline, Note
from exploding_tui.ui.screens.replay_scenes import ReplayScenes
from exploding_tui.ui.screens.seat_moments import SeatMoments
from exploding_tui.ui.table.board import Board
from exploding_tui.ui.table.hand import Held
from exploding_tui.ui.table.layout import Company
from exploding_tui.ui.table.prompt_area import Foot


class ReplayBoard(Board):
    def __init__(self, record: Record, playback: Playback, portrait: Portrait) -> None:
        rules = playback.view(0, None).rules
        has_chat = any(seat.bot for seat in record.seats)
        super().__init__(Company(rules, rules.players, has_chat, "replay"), Foot())
        self._names, self._playback = record.names, playback
        self.scenes = ReplayScenes(record, playback, portrait)

    def show_moment(self, moment: int, viewer: Viewer, judged: SeatMoments) -> None:
        scene, move = self.scenes.scene(moment, viewer), judged.move_at(moment)
        holder, chance = viewer or scene.view.turn, judged.chance_at(moment)
        headline, notes = Headline(self._caption(viewer, holder, chance), "REPLAY"), list[Note]()
        if move and move.advice:  # with rivals, the hands leave no room for notes
            headline = Headline(move.verdict, "MISTAKE")
            scene = scene._replace(log=scene.log._replace(aside=f"{move.advice} {chance}"))
        elif move and move.verdict:
            headline, notes = headline._replace(tag="MISTAKE"), [Note(move.verdict, "bad")]
        self.show(scene, meter=viewer is not None)
        face_up = self._playback.all_cards(moment)[1][holder - 1]
        self.foot.hand.show(Held(scene.view.hand if viewer else face_up))
        self.foot.headline.show(headline)
        self.foot.notes.show(tuple(notes))

    def _caption(self, viewer: Viewer, holder: int, chance: str) -> str:
        name = self._names[holder - 1]
        whose = "Your" if name == "You" else f"{name}'s"
        if not viewer:
            return f"Every card is face up. {whose} hand:"
        return f"{whose} view. {chance}" if chance else f"{whose} view of the table."
