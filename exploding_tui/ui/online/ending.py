"""Each game's ending, with the standings, and the podium at the end of an evening."""

from collections.abc import Iterable, Iterator

from textual.app import ComposeResult
from textual.containers import Vertical

from exploding_tui.narration import evening as words
from exploding_tui.narration.narrator import Narrator
from exploding_tui.narration.story import gist
from exploding_tui.present.lobby import ending
from exploding_tui.present.notes import Tone
from exploding_tui.protocol.room import RoomState
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.paragraph import Paragraph
from exploding_tui.ui.kit.posters import Outcome, OutcomePoster
from exploding_tui.ui.kit.reader import Reader
from exploding_tui.ui.online.chat import ChatBox, ChatLines
from exploding_tui.ui.online.page import OnlinePage
from exploding_tui.ui.online.standings import Podium
from exploding_tui.ui.online.state import OnlineState


class EndingScreen(OnlinePage):
    BACK = ""
    HELP = words.SCORING
    DEFAULT_CSS = """
    EndingScreen Podium { height: 10; }
    EndingScreen ChatLines { height: 1; }
    EndingScreen.-tall ChatLines { height: 4; }
    """
    BINDINGS = [bind("select", "go_on"), bind_fixed("s", "story"), bind_fixed("c", "copy")]

    def __init__(self, context: Context, online: OnlineState) -> None:
        super().__init__(context)
        self.online, self.chat = online, ChatBox(online)
        self._poster, self._podium = OutcomePoster(), Podium()
        self._reader, self._lines = Reader(), ChatLines()
        game = online.last_game
        self._gist = gist(game.record, Narrator(game.record.names, game.seat)) if game else []

    def body(self) -> ComposeResult:
        yield from (self._poster, self._podium)
        yield Vertical(self._reader, self._lines, self.chat, id="body", classes="-column")

    def heading(self) -> Title:
        room = self._room
        if room and room.evening.is_over:
            return Title("Podium", ending.verdict(room, played=False).headline)
        return Title("Game over")

    def shortcuts(self) -> Iterable[Shortcut]:
        yield from (Shortcut("Go on", "select"), Shortcut("Story", "s"))
        if self._room and self._room.evening.is_over:
            yield Shortcut("Copy", "c")
        yield from self.company_shortcuts()

    def show_body(self) -> None:
        room, game = self._room, self.online.last_game
        self._podium.display = bool(room and room.evening.is_over)
        self._poster.display = not self._podium.display
        self.chat.display = self.chat.is_open
        self.set_focus(self.chat if self.chat.is_open else self._reader)
        self._lines.show(tuple(self.online.lines))
        if room and game:
            word, is_glad, headline = ending.verdict(room, game.seat is not None)
            face, ascii_only = ending.face_of(room, room.winners[-1]), self.context.settings.ascii
            self._poster.show(Outcome(word, is_glad, headline, ascii_only, face))
            self._podium.show(tuple((s, ending.face_of(room, s.name)) for s in ending.podium(room)))
            self._reader.show(tuple(self._text(room)))

    def action_go_on(self) -> None:
        if self.context.guard.allows():
            self.action_back()

    def action_back(self) -> None:
        self.context.guard.arm()  # in the lobby, a second Enter would deal
        self.app.pop_screen()

    def action_story(self) -> None:
        if (game := self.online.last_game) and (room := self._room):
            self.post_message(requests.ShowResult(game.record, people=room.people))

    def action_copy(self) -> None:
        if self._room and self._room.evening.is_over:
            self.post_message(requests.Copy(words.text_to_share(self._room.evening)))

    @property
    def _room(self) -> RoomState | None:
        """None until it has the result, which follows the game's end."""
        room = self.online.room
        return room if room and room.winners and not room.playing else None

    def _text(self, room: RoomState) -> Iterator[Paragraph]:
        evening = room.evening
        over = evening.is_over
        if over:
            yield Paragraph(ending.evenings_verdict(room).headline, "good")
        else:
            yield Paragraph(words.progress(evening), "heading")
        for each in evening.standings:
            score = " · ".join(
                filter(None, (f"{each.points} (+{each.gained})", words.details(each)))
            )
            tone: Tone = "accent" if each.name == room.you else "text"
            yield Paragraph(score, tone, lead=f"{each.rank}. {each.name}")
        for award in evening.awards:
            yield Paragraph(words.award_reason(award), "good", lead=words.award_title(award))
        if not over:
            yield from (Paragraph(), Paragraph(" ".join(self._gist), "dim"))
