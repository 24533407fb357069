"""What the board shows, worked out from one viewer's view and events."""

from collections.abc import Sequence
from typing import NamedTuple

from exploding_tui.analysis.knowledge import Knowledge, caught_up
from exploding_tui.analysis.pile import Layout
from exploding_tui.common.errors import counted
from exploding_tui.engine import Event, Rules, View
from exploding_tui.engine import events as ev
from exploding_tui.engine.record import Seat
from exploding_tui.narration.characters import remark
from exploding_tui.narration.narrator import Narrator, last_action
from exploding_tui.ui.table.game_log import Log
from exploding_tui.ui.table.meters import Danger, Progress
from exploding_tui.ui.table.rivals import Rival


class Scene(NamedTuple):
    view: View
    rivals: tuple[Rival, ...]
    known_pile: Layout
    deadly: bool
    """The top card is certainly an explosive, whether or not the meter is on."""
    danger: Danger
    progress: Progress
    log: Log


def goal(rules: Rules) -> str:
    if rules.solo:
        return "Draw every safe card to win: leave only explosives."
    return "The last one alive wins. Play any cards you like, then draw to end your turn."


class Lens:
    """One viewer's log and knowledge, kept up to date as their events come in."""

    def __init__(
        self, seats: Sequence[Seat], viewer: int | None, bot_seed: str, opening: str
    ) -> None:
        self.narrator = Narrator([seat.name for seat in seats], viewer)
        self._seats = seats
        self._bot_seed = bot_seed
        self._knowledge: Knowledge | None = None
        self._told = 0
        self._lines = [opening]
        self._said: set[str] = set()
        self._fresh = 0
        self._actions: dict[int, str] = {}

    def mark_read(self) -> None:
        self._fresh = len(self._lines)

    def scene(
        self, view: View, events: Sequence[Event], meter: bool, log: Sequence[Event] | None = None
    ) -> Scene:
        """`log` is for a viewer who is told more than `events`, which the figures come from."""
        self._tell(events if log is None else log)
        knowledge = self._knowledge = caught_up(self._knowledge, view, events)
        risk = knowledge.risk() if view.phase not in ("insert", "over") else None
        safe = view.pile_size - knowledge.explosives
        drawn = sum(isinstance(e, ev.Drew) and e.card != "explosive" for e in events)
        return Scene(
            view=view,
            rivals=tuple(
                self._rival(seat, knowledge)
                for seat in range(1, len(self._seats) + 1)
                if seat != view.seat
            ),
            known_pile=knowledge.known_pile,
            deadly=risk is not None and risk.chance == 1,
            danger=Danger(
                risk if meter else None, f"{counted(knowledge.explosives, 'explosive')} in the pile"
            ),
            progress=Progress(safe, safe + drawn),
            log=Log(tuple(self._lines), self._fresh),
        )

    def _tell(self, events: Sequence[Event]) -> None:
        for index, event in enumerate(events[self._told :], self._told):
            seat = self._seats[event.seat - 1]
            if line := self.narrator.tell(event):
                self._lines.append(line)
            said = remark(seat, event, index, self._bot_seed)
            if said and said not in self._said:
                self._said.add(said)
                self._lines.append(f"{seat.name}: “{said}”")
            if isinstance(event, ev.Exploded):
                self._actions[event.seat] = f"on turn {event.turn_number}"
            elif action := last_action(event):
                self._actions[event.seat] = action
        self._told = len(events)

    def _rival(self, number: int, knowledge: Knowledge) -> Rival:
        view, seat = knowledge.view, self._seats[number - 1]
        return Rival(
            seat=number,
            name=seat.name,
            level="bot" if seat.bot and ":" in seat.bot else seat.bot or "",
            cards=view.hand_sizes[number - 1],
            known=knowledge.hands[number].known,
            action=self._actions.get(number, ""),
            owed=view.owed if number == view.turn and not view.over else 0,
            out=number in view.out,
        )
