"""Everyone who follows a match, and what each of them has been told."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from exploding_tui.engine import View
from exploding_tui.match.match import Match
from exploding_tui.narration.table_talk import TableTalk
from exploding_tui.protocol.messages import Ask, Finished, Update, Viewer

Deliver = Callable[[Update | Finished], None]
Question = tuple[Ask, View]
"""An open ask, and the view that it is to be answered from."""
Shown = Sequence[tuple[Ask | None, View]]


@dataclass(eq=False)
class Follower:
    viewers: tuple[Viewer, ...]
    version: int
    deliver: Deliver
    shown: Shown = ()


class Audience:
    def __init__(self, match: Match, as_sent: Callable[[Ask], Ask]) -> None:
        """`as_sent` gives an ask the time that it has left."""
        self._match = match
        self._as_sent = as_sent
        self._talk = TableTalk(match.seats, match.bot_seed)
        self.followers: list[Follower] = []

    def tell(self, questions: Mapping[Viewer, Question]) -> None:
        """A follower for whom nothing has changed is sent nothing, and so learns nothing."""
        match, version = self._match, self._match.version
        if self._talk.heard < version:
            self._talk.hear(match.events(None, since=self._talk.heard))
        for follower in tuple(self.followers):
            now = [questions.get(v) or (None, match.view(v)) for v in follower.viewers]
            if version != follower.version or now != follower.shown:
                self._update(follower, now, version)

    def finish(self) -> None:
        finished = Finished(self._match.record)
        for follower in tuple(self.followers):
            follower.deliver(finished)

    def _update(self, follower: Follower, now: Shown, version: int) -> None:
        since = follower.version
        follower.shown, follower.version = now, version
        remarks = self._talk.since(since)
        for ask, view in now:
            events = self._match.events(view.seat, since)
            follower.deliver(Update(version, view, events, ask and self._as_sent(ask), remarks))
