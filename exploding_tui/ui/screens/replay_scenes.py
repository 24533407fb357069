"""What the board shows at each moment of a replay."""

from exploding_tui.analysis.meter import Insight, onlooker
from exploding_tui.common.portraits import Portrait
from exploding_tui.engine.events import Events
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import Playback
from exploding_tui.narration.faces import seats_of
from exploding_tui.narration.meter import insight_at
from exploding_tui.narration.table_talk import TableTalk
from exploding_tui.present.scene import Scene, SceneBuilder, goal
from exploding_tui.protocol.table import Viewer

_STEPS_ON_SCREEN = 300
"""More than the tallest log can show."""
_QUICK_MOVES = 60
"""So few that inference over them need not wait for the thinker."""


class ReplayScenes:
    """A viewer of None has every card face up."""

    def __init__(self, record: Record, playback: Playback, portrait: Portrait) -> None:
        self._playback = playback
        self._goal = goal(record.rules)
        self._seats = seats_of(record, portrait)
        talk = TableTalk(record.seats, record.bot_seed)
        talk.hear(playback.all_events(playback.last))
        self._remarks = talk.since(0)
        self.insights: dict[int, list[Insight]] = {}
        """By seat, as they come from the thinker."""

    def scene(self, moment: int, viewer: Viewer, steps_told: int = _STEPS_ON_SCREEN) -> Scene:
        playback = self._playback
        builder = SceneBuilder(self._seats, viewer, self._goal, is_replay=True)
        if moment > steps_told and (first := playback.step(moment, -steps_told)):
            builder.skip(self._log(first, viewer))
        for told in (playback.step(moment, -1), moment):
            builder.transcript.mark_read()
            builder.tell(self._log(told, viewer), self._remarks)
        view = onlooker(playback.view(moment, viewer))
        scene = builder.scene_with(self._insight(moment, viewer), view, self._log(moment, viewer))
        if viewer:
            return scene
        pile, hands = playback.all_cards(moment)
        rivals = tuple(rival._replace(known=hands[rival.seat - 1]) for rival in scene.rivals)
        return scene._replace(known_pile=pile, rivals=rivals)

    def _insight(self, moment: int, viewer: Viewer) -> Insight:
        """Late in a long game, the meter and the known cards wait for the thinker."""
        if viewer in self.insights:
            return self.insights[viewer][moment]
        if viewer and moment <= _QUICK_MOVES:
            return insight_at(self._playback, moment, viewer)
        return Insight()

    def _log(self, moment: int, viewer: Viewer) -> Events:
        playback = self._playback
        return playback.events(moment, viewer) if viewer else playback.all_events(moment)
