"""What the table shows, worked out from one viewer's view and events."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from exploding_tui.analysis.knowledge import Risk
from exploding_tui.analysis.meter import Insight, Meter, insight_of, onlooker
from exploding_tui.analysis.outlook import explosives_left
from exploding_tui.analysis.pile import KnownPile, spread_out
from exploding_tui.common.errors import counted
from exploding_tui.engine import Card, Rules, View, redact
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import CARDS, JUNK, Cards
from exploding_tui.engine.cards.actions import Place
from exploding_tui.engine.events import AnyEvent
from exploding_tui.narration.characters import character_at
from exploding_tui.narration.evening import REACTIONS
from exploding_tui.narration.faces import REACTING, Mood, faces_at, mood_of
from exploding_tui.narration.meter import meter_for
from exploding_tui.narration.narrator import Narrator, last_action
from exploding_tui.present.charms import Rack, racks_at
from exploding_tui.present.forecast import Doom, NextUp, doom_in, next_up
from exploding_tui.present.transcript import ChatLine, Log, Transcript
from exploding_tui.protocol.evening import Reaction
from exploding_tui.protocol.table import Remark, SeatInfo, Viewer

if TYPE_CHECKING:  # a local game's first frame does without it
    from exploding_tui.protocol.room import Person


class Rival(NamedTuple):
    seat: int
    name: str
    level: str
    face: str
    mood: Mood
    cards: int
    known: Cards
    action: str
    owed: int
    """0 unless it is their turn."""
    out: bool
    mark: str = ""
    """Why they are not playing for themselves. It takes the place of their last action."""
    spied: bool = False
    """The viewer has seen their hand, which is then worth more room than their last action."""

    def played_by(self, person: "Person | None") -> "Rival":
        """At a hosted table. None is a seat that nobody in the room has."""
        if person is None:
            return self if self.level else self._replace(mark="BOT PLAYS")
        mark = "BOT PLAYS" if person.stood_in else "AWAY" if person.away else ""
        return self._replace(mark=mark, level="bot" if person.bot else "")

    def reacting(self, reaction: Reaction | None) -> "Rival":
        if reaction is None:
            return self
        return self._replace(mood=REACTING[reaction], action=REACTIONS[reaction][0])


class Danger(NamedTuple):
    risk: Risk | None
    explosives: int
    has_doom: bool
    doom_is_next: bool
    hider: str | None = None
    """The name of the rival who hid an explosive."""

    def caption(self, brief: bool) -> str:
        explosives = counted(self.explosives, "explosive")
        if self.has_doom and self.explosives:
            return f"{explosives} + Doom"
        what = "Doom" if self.has_doom else explosives
        return what if brief else f"{what} in the pile"

    def after_the_hider(self, brief: bool) -> str:
        """The caption that follows their name."""
        if not brief:
            return f" hid one · {self.caption(brief=True)}"
        what = "it" if self.explosives == 1 else f"1 of {self.explosives}"
        return f" hid {what} · Doom" if self.has_doom else f" hid {what}"


class SoloProgress(NamedTuple):
    left: int
    total: int


class Count(NamedTuple):
    card: Card
    gone: int
    left: int


Counts = tuple[Count, ...]


class Scene(NamedTuple):
    view: View
    rivals: tuple[Rival, ...]
    own_seat: Rival
    """For a viewer with no seat, the one whose turn it is."""
    next_up: NextUp | None
    known_pile: KnownPile
    peek_depth: int
    """How many of the top cards the viewer could come to see with one play."""
    deadly: Mapping[Place, Card]
    """Each end of the pile that is certain to go off, whether or not the meter is on."""
    doom: Doom | None
    danger: Danger
    progress: SoloProgress
    tally: Counts
    log: Log
    chat: tuple[ChatLine, ...]
    racks: tuple[Rack, ...]
    """By seat. There are none unless some seat has rules of its own."""

    def without_the_meter(self) -> "Scene":
        return self._replace(danger=self.danger._replace(risk=None, hider=None))


def goal(rules: Rules) -> str:
    if rules.solo:
        return "Draw every safe card to win: leave only explosives."
    return "The last one alive wins. Play any cards you like, then draw to end your turn."


def stacks(cards: Cards) -> list[Card]:
    """Each kind once, in the order that a hand is shown in."""
    return [card for card in CARDS if card in cards]


class SceneBuilder:
    """One viewer's log and knowledge, kept up to date as their events come in."""

    def __init__(
        self,
        rules: Rules,
        seats: Sequence[SeatInfo],
        viewer: Viewer,
        opening: str,
        is_replay: bool = False,
    ) -> None:
        self.narrator = Narrator([seat.name for seat in seats], viewer, rules)
        self.transcript = Transcript(self.narrator, opening, is_replay=is_replay)
        self._seats = seats
        self._faces = faces_at(seats)
        self._introductions = tuple(
            ChatLine(seat.name, character.about, is_spoken=False)
            for number, seat in enumerate(seats, 1)
            if number != viewer and (character := character_at(seat))
        )
        self._viewer = viewer
        self._meter: Meter | None = None
        self._told = 0
        self._actions: dict[int, str] = {}

    def tell(self, log: Sequence[AnyEvent], remarks: Sequence[Remark]) -> None:
        """Add to the log those of these events that are new, each with the remark that follows."""
        self.transcript.tell(log[self._told :], self._told, remarks)
        self.skip(log)

    def skip(self, log: Sequence[AnyEvent]) -> None:
        """Leave the new events out of the log, noting only what each seat did last."""
        for event in log[self._told :]:
            if isinstance(event, ev.Exploded):
                self._actions[event.seat] = f"on turn {event.turn_number}"
            elif action := last_action(event):
                self._actions[event.seat] = action
        self._told = len(log)

    def scene(self, view: View, events: Sequence[AnyEvent]) -> Scene:
        shown = onlooker(view)
        if shown.seat != view.seat:
            events = [redact(event, None) for event in events]
        self._meter = meter_for(self._seats, shown, events, self._meter)
        return self.scene_with(insight_of(self._meter), shown, events)

    def scene_with(self, insight: Insight, view: View, events: Sequence[AnyEvent]) -> Scene:
        """The scene, when the inference has been done elsewhere."""
        risk, explosives = insight.risk, explosives_left(view)
        safe = view.pile_size - explosives
        drawn = sum(isinstance(e, ev.Drew) and e.card != "explosive" for e in events)
        spied = {e.target for e in events if isinstance(e, ev.Spied) and e.hand}
        numbers = range(1, len(self._seats) + 1)
        seats = [self._rival(seat, view, events, insight, seat in spied) for seat in numbers]
        certain: dict[int, Card] = {view.doom_slot - 1: "doom"} if view.doom_slot else {}
        if risk and risk.chance == 1 and not risk.guessed:  # it may be known by counting alone
            certain.setdefault(0, "explosive")
        hider = self.narrator.subject(risk.hider) if risk and risk.hider else None
        return Scene(
            view=view,
            rivals=tuple(seat for seat in seats if seat.seat != self._viewer),
            own_seat=seats[(self._viewer or view.winner or view.turn) - 1]._replace(known=()),
            next_up=next_up(view, self.narrator),
            known_pile=spread_out(insight.pile | certain, view.pile_size),
            peek_depth=view.rules.deepest_peek(view.seat),
            deadly=_deadly_ends(view, insight),
            doom=doom_in(view, self.narrator),
            danger=Danger(risk, explosives, _holds_doom(view), view.doom_slot == 1, hider),
            progress=SoloProgress(safe, safe + drawn),
            tally=_tally(view),
            log=self.transcript.log,
            chat=self._introductions + self.transcript.chat,
            racks=racks_at(self._seats, view, self.transcript.lit),
        )

    def _rival(
        self, number: int, view: View, events: Sequence[AnyEvent], insight: Insight, spied: bool
    ) -> Rival:
        seat = self._seats[number - 1]
        return Rival(
            seat=number,
            name=seat.name,
            level="bot" if seat.bot and ":" in seat.bot else seat.bot or "",
            face=self._faces[number - 1],
            mood=mood_of(number, view, events),
            cards=view.hand_sizes[number - 1],
            known=tuple(sorted(insight.hands.get(number, Counter()).elements())),
            action=self._actions.get(number, ""),
            owed=view.owed if number == view.turn and not view.over else 0,
            out=number in view.out,
            spied=spied,
        )


def _deadly_ends(view: View, insight: Insight) -> dict[Place, Card]:
    ends: dict[Place, Card] = {}
    if insight.risk and insight.risk.chance == 1:
        ends["top"] = "doom" if view.doom_slot == 1 else "explosive"
    if view.doom_slot == view.pile_size:
        ends["bottom"] = "doom"
    elif insight.pile.get(view.pile_size - 1) == "explosive":
        ends["bottom"] = "explosive"
    return ends


def _holds_doom(view: View) -> bool:
    """Whether the pile does, face up or not."""
    return view.count("doom") > view.discard.count("doom") and view.to_insert != "doom"


def _tally(view: View) -> Counts:
    """Junk comes last, since it is the first to be left out."""
    gone = Counter(view.discard)
    kinds = sorted(stacks(view.rules.kinds), key=lambda card: card in JUNK)
    return tuple(Count(card, gone[card], view.count(card) - gone[card]) for card in kinds)
