"""What the board shows, worked out from one viewer's view and events."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from exploding_tui.analysis.insight import Insight, insight_of, onlooker
from exploding_tui.analysis.knowledge import Knowledge, caught_up
from exploding_tui.analysis.outlook import explosives_left
from exploding_tui.analysis.pile import KnownPile, spread_out
from exploding_tui.common.errors import counted
from exploding_tui.engine import Rules, View, redact
from exploding_tui.engine import events as ev
from exploding_tui.engine.events import AnyEvent
from exploding_tui.narration.narrator import Narrator, last_action
from exploding_tui.protocol.messages import Remark, SeatInfo, Viewer
from exploding_tui.ui.table.game_log import Log
from exploding_tui.ui.table.meters import Danger, Progress
from exploding_tui.ui.table.rivals import Rival


class Scene(NamedTuple):
    view: View
    rivals: tuple[Rival, ...]
    known_pile: KnownPile
    deadly: bool
    """The top card is certainly an explosive, whether or not the meter is on."""
    danger: Danger
    progress: Progress
    log: Log


def goal(rules: Rules) -> str:
    if rules.solo:
        return "Draw every safe card to win: leave only explosives."
    return "The last one alive wins. Play any cards you like, then draw to end your turn."


class SceneBuilder:
    """One viewer's log and knowledge, kept up to date as their events come in."""

    def __init__(self, seats: Sequence[SeatInfo], viewer: Viewer, opening: str) -> None:
        self.narrator = Narrator([seat.name for seat in seats], viewer)
        self._seats = seats
        self._viewer = viewer
        self._knowledge: Knowledge | None = None
        self._told = 0
        self._lines = [opening]
        self._fresh = 0
        self._actions: dict[int, str] = {}

    def mark_read(self) -> None:
        self._fresh = len(self._lines)

    def add_line(self, line: str) -> None:
        self._lines.append(line)

    def tell(self, log: Sequence[AnyEvent], remarks: Sequence[Remark]) -> None:
        """Add to the log those of these events that are new, each with the remark that follows."""
        said = {remark.after: remark.text for remark in remarks}
        for index, event in enumerate(log[self._told :], self._told):
            if line := self.narrator.tell(event):
                self._lines.append(line)
            if index in said:
                self._lines.append(f"{self._seats[event.seat - 1].name}: “{said[index]}”")
            if isinstance(event, ev.Exploded):
                self._actions[event.seat] = f"on turn {event.turn_number}"
            elif action := last_action(event):
                self._actions[event.seat] = action
        self._told = len(log)

    def skip(self, log: Sequence[AnyEvent]) -> None:
        """Leave the game's first events out of the log, noting only who fell in them."""
        for event in log:
            if isinstance(event, ev.Exploded):
                self._actions[event.seat] = f"on turn {event.turn_number}"
        self._told = len(log)

    def scene(self, view: View, events: Sequence[AnyEvent]) -> Scene:
        shown = onlooker(view)
        if shown.seat != view.seat:
            events = [redact(event, None) for event in events]
        self._knowledge = caught_up(self._knowledge, shown, events)
        return self.scene_with(insight_of(self._knowledge), shown, events)

    def scene_with(self, insight: Insight, view: View, events: Sequence[AnyEvent]) -> Scene:
        """The scene, when the inference has been done elsewhere."""
        risk, explosives = insight.risk, explosives_left(view)
        safe = view.pile_size - explosives
        drawn = sum(isinstance(e, ev.Drew) and e.card != "explosive" for e in events)
        others = (seat for seat in range(1, len(self._seats) + 1) if seat != self._viewer)
        return Scene(
            view=view,
            rivals=tuple(self._rival(seat, view, insight) for seat in others),
            known_pile=spread_out(insight.pile, view.pile_size),
            deadly=risk is not None and risk.chance == 1,
            danger=Danger(risk, counted(explosives, "explosive")),
            progress=Progress(safe, safe + drawn),
            log=Log(tuple(self._lines), self._fresh),
        )

    def _rival(self, number: int, view: View, insight: Insight) -> Rival:
        seat = self._seats[number - 1]
        return Rival(
            seat=number,
            name=seat.name,
            level="bot" if seat.bot and ":" in seat.bot else seat.bot or "",
            cards=view.hand_sizes[number - 1],
            known=tuple(sorted(insight.hands.get(number, Counter()).elements())),
            action=self._actions.get(number, ""),
            owed=view.owed if number == view.turn and not view.over else 0,
            out=number in view.out,
        )
