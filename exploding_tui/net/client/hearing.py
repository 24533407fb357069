"""What a person has heard during their stay at a table."""

from collections import deque
from typing import NamedTuple

from exploding_tui.common.errors import sentence
from exploding_tui.narration.room import room_news
from exploding_tui.net.client.table_client import BackOnline, GameOver, News, Offline
from exploding_tui.protocol import wire
from exploding_tui.protocol.evening import Reaction
from exploding_tui.protocol.room import RoomState

_LINES_KEPT = 200


class Line(NamedTuple):
    speaker: str | None
    """None is the table itself."""
    text: str

    def __str__(self) -> str:
        return f"{self.speaker}: “{self.text}”" if self.speaker else self.text


class Hearing:
    def __init__(self) -> None:
        self.room: RoomState | None = None
        self.offline: Offline | None = None
        self.last_game: GameOver | None = None
        self.lines: deque[Line] = deque(maxlen=_LINES_KEPT)
        self.lines_heard = 0
        self.reactions: dict[str, Reaction] = {}
        """By name. Whoever shows one takes it away."""

    def hear(self, news: News) -> list[Line]:
        """Gives the lines that tell it."""
        lines = []
        match news:
            case RoomState():
                told = room_news(self.room, news) if self.room else ()
                self.room, lines = news, [Line(None, text) for text in told]
            case wire.Said(name=str(name), reaction=reaction) if reaction:
                self.reactions[name] = reaction
            case wire.Said():
                lines = [Line(news.name, news.text)]
            case Offline() if not self.offline:
                self.offline, lines = news, [Line(None, sentence(news.why))]
            case BackOnline():
                self.offline, lines = None, [Line(None, "Connected again.")]
            case GameOver():
                self.last_game = news
        self.lines += lines
        self.lines_heard += len(lines)
        return lines
