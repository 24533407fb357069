"""What the table shows at each moment of a replay."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from exploding_tui.analysis.meter import Insight, onlooker
from exploding_tui.analysis.review import Review, ReviewedMove
from exploding_tui.coach.verdicts import describe_chance
from exploding_tui.common.portraits import Portrait
from exploding_tui.engine.cards import Cards
from exploding_tui.engine.events import Events
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import Playback
from exploding_tui.narration.faces import seats_of
from exploding_tui.narration.meter import insight_at
from exploding_tui.narration.table_talk import TableTalk
from exploding_tui.present.notes import Headline, Note
from exploding_tui.present.scene import Scene, SceneBuilder, goal
from exploding_tui.protocol.table import Viewer

_STEPS_ON_SCREEN = 300
"""More than the tallest log can show."""
_QUICK_MOVES = 60
"""So few that inference over them need not wait for the coach."""


class SeatMoments:
    """One seat's decisions and mistakes. Each is the moment just before the move."""

    def __init__(self, playback: Playback, seat: int) -> None:
        self._playback, self._seat = playback, seat
        self.review: Review | None = None
        self.reviewed = False
        """Whether the coach has answered, with a review or without."""

    @cached_property
    def _options(self) -> list[int]:
        """How many moves the seat could make at each moment."""
        moments = range(self._playback.last + 1)
        return [len(self._playback.view(moment, self._seat).legal) for moment in moments]

    @property
    def decisions(self) -> list[int]:
        return [moment for moment, options in enumerate(self._options) if options > 1]

    @property
    def mistakes(self) -> list[int]:
        return [slip.number - 1 for slip in self.review.mistakes] if self.review else []

    def focus(self, moment: int) -> int:
        """Passes show nothing, so a moment stands for a decision that only passes lead up to."""
        following = self._playback.step(moment, 1)
        return next((m for m in range(moment, following) if self._options[m] > 1), moment)

    def move_at(self, moment: int) -> ReviewedMove | None:
        number = self.focus(moment) + 1
        moves = self.review.moves if self.review else ()
        return next((move for move in moves if move.number == number), None)

    def chance_at(self, moment: int) -> str:
        if not (self.review and (move := self.move_at(moment))):
            return ""
        return f"Chance to win: {describe_chance(move.chance, self.review.exact)}."

    def neighbour(self, moments: Sequence[int], moment: int, by: int) -> int | None:
        """The next of these moments, or with -1 the one before."""
        if by > 0:
            return next((later for later in moments if later > self.focus(moment)), None)
        return next((earlier for earlier in reversed(moments) if earlier < moment), None)

    def playable(self, moment: int) -> int:
        """Once the seat is out or the game is over, that is its last decision."""
        view = self._playback.view(moment, self._seat)
        if view.over or self._seat in view.out:
            return max(self.decisions, default=0)
        return self.focus(moment)


class ReplayFrame(NamedTuple):
    scene: Scene
    hand: Cards
    headline: Headline
    notes: tuple[Note, ...]


class ReplayScenes:
    """A viewer of None has every card face up."""

    def __init__(self, record: Record, playback: Playback, portrait: Portrait) -> None:
        self._playback = playback
        self._rules = record.rules
        self._seats = seats_of(record, portrait)
        talk = TableTalk(record.seats, record.bot_seed)
        talk.hear(playback.all_events(playback.last))
        self._remarks = talk.since(0)
        self.insights: dict[int, list[Insight]] = {}
        """By seat, as they come from the coach."""

    def frame(self, moment: int, viewer: Viewer, judged: SeatMoments) -> ReplayFrame:
        scene, move = self.scene(moment, viewer), judged.move_at(moment)
        holder, chance = viewer or scene.view.turn, judged.chance_at(moment)
        headline, notes = Headline(self._caption(viewer, holder, chance), "REPLAY"), list[Note]()
        if (
            move and move.advice and not self._rules.solo
        ):  # with rivals, the hands leave no room for notes
            headline = Headline(move.verdict, "MISTAKE")
            scene = scene._replace(log=scene.log._replace(aside=f"{move.advice} {chance}"))
        elif move and move.verdict:
            headline, notes = headline._replace(tag="MISTAKE"), [Note(move.in_words, "bad")]
        hand = scene.view.hand if viewer else self._playback.all_cards(moment)[1][holder - 1]
        return ReplayFrame(scene, hand, headline, tuple(notes))

    def scene(self, moment: int, viewer: Viewer, steps_told: int = _STEPS_ON_SCREEN) -> Scene:
        playback = self._playback
        builder = SceneBuilder(self._rules, self._seats, viewer, goal(self._rules), is_replay=True)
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

    def _caption(self, viewer: Viewer, holder: int, chance: str) -> str:
        name = self._seats[holder - 1].name
        whose = "Your" if name == "You" else f"{name}'s"
        if not viewer:
            return f"Every card is face up. {whose} hand:"
        return f"{whose} view. {chance}" if chance else f"{whose} view of the table."

    def _insight(self, moment: int, viewer: Viewer) -> Insight:
        """Late in a long game, the meter and the known cards wait for the coach."""
        if viewer in self.insights:
            return self.insights[viewer][moment]
        if viewer and moment <= _QUICK_MOVES:
            return insight_at(self._playback, moment, viewer)
        return Insight()

    def _log(self, moment: int, viewer: Viewer) -> Events:
        playback = self._playback
        return playback.events(moment, viewer) if viewer else playback.all_events(moment)
