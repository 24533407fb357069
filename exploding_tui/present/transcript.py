"""One viewer's record of a game: every line for the Log, a digest for the table, and the chat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from exploding_tui.engine import events as ev
from exploding_tui.engine.events import AnyEvent
from exploding_tui.narration.charms import unseen_effect
from exploding_tui.narration.narrator import Narrator
from exploding_tui.narration.recap import is_aimed_at
from exploding_tui.narration.turns import goes_on, tell_turn
from exploding_tui.present.charms import CharmAt, at_work, ends_a_charms_effect
from exploding_tui.protocol.table import Remark

_MOST_SHOWN = 50
"""More entries than the tallest table has rows for."""


Topic = Literal["minor", "play", "you", "chat", "banter"]
"""A bare draw is "minor", as is what the table shows anyway. A turn is about "you" if it robbed,
attacked or spied on the viewer. Chat is people's, and banter the bots'."""
SPEECH: tuple[Topic, ...] = ("chat", "banter")


class LogEntry(NamedTuple):
    forms: tuple[str, ...]
    """The fullest first."""
    topic: Topic
    is_fresh: bool
    """It has come since the viewer last played or drew."""


class Log(NamedTuple):
    lines: tuple[str, ...]
    """Everything, for the Log page."""
    entries: tuple[LogEntry, ...]
    aside: str = ""
    """The coach's words. They are shown with the log, but are no part of the log."""


class ChatLine(NamedTuple):
    name: str
    text: str
    is_spoken: bool = True
    """Or else it introduces a character."""

    @property
    def words(self) -> str:
        return f"“{self.text}”" if self.is_spoken else self.text


@dataclass
class _Passage:
    """A turn, what one charm did, or a line that stands alone."""

    topic: Topic
    lines: list[int] = field(default_factory=list)
    """Their places in the whole log."""
    events: list[AnyEvent] = field(default_factory=list)
    digest: tuple[str, ...] = ()


class Transcript:
    def __init__(self, narrator: Narrator, opening: str, is_replay: bool) -> None:
        """The latest turn is told line by line if it is the viewer's, or in a replay."""
        self._narrator = narrator
        self._is_replay = is_replay
        self._lines: list[str] = []
        self._passages: list[_Passage] = []
        self._turn: _Passage | None = None
        self._firing: _Passage | None = None
        self.lit: frozenset[CharmAt] = frozenset()
        """The charms that have been at work since the viewer last played or drew."""
        self._said: list[ChatLine] = []
        self._first_unread = 0
        self.add_line(opening)

    @property
    def log(self) -> Log:
        latest = self._passages[-_MOST_SHOWN:]
        placed = dict(entry for passage in latest for entry in self._entries(passage))
        return Log(tuple(self._lines), tuple(placed[at] for at in sorted(placed)))

    @property
    def chat(self) -> tuple[ChatLine, ...]:
        return tuple(self._said[-_MOST_SHOWN:])

    def mark_read(self) -> None:
        self._first_unread = len(self._lines)
        self.lit = frozenset()

    def add_line(self, line: str, topic: Topic = "play") -> None:
        self._passages.append(_Passage(topic, [len(self._lines)]))
        self._lines.append(line)

    def add_speech(self, said: ChatLine, topic: Topic) -> None:
        self._said.append(said)
        self.add_line(f"{said.name}: {said.words}", topic)

    def tell(self, events: Sequence[AnyEvent], first: int, remarks: Sequence[Remark]) -> None:
        """`first` is the place in the game of the first of these events."""
        said = {remark.after: remark for remark in remarks}
        for index, event in enumerate(events, first):
            if not self._add_to_a_firing(event):
                self._add_event(event)
            if rules := self._narrator.rules:
                self.lit = self.lit.union(at_work(event, rules))
            if remark := said.get(index):
                name = self._narrator.names[remark.seat - 1]
                self.add_speech(ChatLine(name, remark.text), "banter")

    def _add_to_a_firing(self, event: AnyEvent) -> bool:
        """Each link of a chain is an entry of its own, since it may be any seat's."""
        if isinstance(event, ev.Triggered):
            self._firing = _Passage("play")
            whose = self._narrator.charm(event.seat, event.charm)
            self._firing.digest = (f"★ {whose}: {unseen_effect(event.charm)}",)
            self._passages.append(self._firing)
        elif ends_a_charms_effect(event):
            self._firing = None
        if (firing := self._firing) is None:
            return False
        if is_aimed_at(self._narrator.you, event):
            firing.topic = "you"
        if line := self._narrator.tell(event):
            firing.lines.append(len(self._lines))
            self._lines.append(line)
            fired, *effects = (self._lines[at] for at in firing.lines)
            charm = f"★ {fired.removesuffix(' fired.')}:"
            forms = (" ".join((charm, *effects)), " ".join((charm, *effects[:1])))
            firing.digest = forms if effects else firing.digest
        return True

    def _add_event(self, event: AnyEvent) -> None:
        turn, line = self._turn, self._narrator.tell(event)
        is_a_move = isinstance(event, ev.Played | ev.Drew)
        if turn is None and not is_a_move:
            if line:
                self.add_line(line, "minor")
            return
        if is_a_move and event.seat == self._narrator.you and not self._is_replay:
            self.mark_read()
        if turn is None or not goes_on(turn.events, event):
            turn = self._turn = _Passage("minor")
            self._passages.append(turn)
        turn.events.append(event)
        turn.digest = ()
        if is_aimed_at(self._narrator.you, event):
            turn.topic = "you"
        elif turn.topic == "minor" and not isinstance(event, ev.Drew):
            turn.topic = "play"
        if line:
            turn.lines.append(len(self._lines))
            self._lines.append(line)

    def _entries(self, passage: _Passage) -> Iterator[tuple[int, LogEntry]]:
        """Each with its place in the whole log, since people may speak in the midst of a turn."""
        is_a_firing = passage.digest and not passage.events
        if is_a_firing or (passage.events and not self._is_followed(passage)):
            passage.digest = passage.digest or tell_turn(passage.events, self._narrator)
            is_fresh = passage.lines[-1] >= self._first_unread
            yield passage.lines[0], LogEntry(passage.digest, passage.topic, is_fresh)
            return
        topic = "play" if passage.events else passage.topic
        for at in passage.lines:
            yield at, LogEntry((self._lines[at],), topic, at >= self._first_unread)

    def _is_followed(self, passage: _Passage) -> bool:
        is_mine = passage.events[0].seat == self._narrator.you
        return passage is self._turn and (is_mine or self._is_replay)
