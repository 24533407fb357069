"""What the characters say. It follows the kind of each event alone, so it gives no card away."""

from collections.abc import Sequence
from random import Random

from exploding_tui.engine import Event
from exploding_tui.engine import events as ev
from exploding_tui.engine.record import Seat
from exploding_tui.narration.cast import Cue
from exploding_tui.narration.characters import character_at, habit_at
from exploding_tui.protocol.table import Remark

_CUES: dict[type[Event], Cue] = {
    ev.Played: "played",
    ev.Defused: "defused",
    ev.Inserted: "hid",
    ev.Exploded: "exploded",
    ev.Took: "took",
    ev.Noped: "noped",
    ev.Peeked: "peeked",
    ev.Spied: "peeked",
    ev.Attacked: "attacked",
    ev.Won: "won",
}
_CHANCES: dict[Cue, float] = {"played": 0.06, "exploded": 1, "won": 1}
_USUAL_CHANCE = 0.3
_HINT_BOOST = 2.5


class TableTalk:
    """The remarks of one game, in which nothing is said twice."""

    def __init__(self, seats: Sequence[Seat], bot_seed: str) -> None:
        self._seats = seats
        self._bot_seed = bot_seed
        self._remarks: dict[str, Remark] = {}
        self.heard = 0

    def hear(self, events: Sequence[Event]) -> None:
        """The game's next events."""
        for index, event in enumerate(events, self.heard):
            for seat, cue in _speakers(event):
                text = self._line(seat, cue, index)
                if text and text not in self._remarks:
                    self._remarks[text] = Remark(index, seat, text)
                    break
        self.heard += len(events)

    def since(self, version: int) -> tuple[Remark, ...]:
        return tuple([said for said in self._remarks.values() if said.after >= version])

    def _line(self, number: int, cue: Cue, index: int) -> str | None:
        seat = self._seats[number - 1]
        if not (character := character_at(seat)):
            return None
        roll = Random(f"{self._bot_seed}/remark/{index}/{cue}").random()
        chance = _CHANCES.get(cue, _USUAL_CHANCE)
        hint = character.hints.get(cue) if habit_at(seat) else None
        if hint and hint not in self._remarks:
            return hint if roll < chance * _HINT_BOOST else None
        return character.lines[cue] if roll < chance else None


def _speakers(event: Event) -> list[tuple[int, Cue]]:
    """Who may speak. The first who does has the floor."""
    if isinstance(event, ev.Took):
        return [(event.target, "robbed"), (event.seat, "took")]
    if isinstance(event, ev.Inserted) and event.card == "doom":
        return []  # it goes back face up, so nothing is hidden
    return [(event.seat, _CUES[type(event)])] if type(event) in _CUES else []
