"""The lobby's widgets. The style sheet lays them out, and `show` fills them from the room."""

from collections.abc import Mapping
from functools import partial

from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical, VerticalScroll
from textual.geometry import Size

from exploding_tui.engine.rules import MAX_PLAYERS
from exploding_tui.narration.evening import REACTIONS
from exploding_tui.narration.faces import REACTING, Mood, faces_at
from exploding_tui.narration.room import who_has_no_seat
from exploding_tui.net.links import ssh_line
from exploding_tui.present.lobby import ending, house_rules, settings, wording
from exploding_tui.present.lobby.people import next_seats
from exploding_tui.present.notes import Note
from exploding_tui.protocol.evening import Reaction
from exploding_tui.protocol.room import RoomState
from exploding_tui.ui.art.canvas import Canvas, wrap
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.gallery import Exhibit, Gallery
from exploding_tui.ui.kit.notes import Notes
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.text import Subheading
from exploding_tui.ui.online.chat import ChatBox, ChatLines
from exploding_tui.ui.online.controls import Control
from exploding_tui.ui.online.qr import Code, QrCode
from exploding_tui.ui.online.standings import Scoreboard, Scoresheet
from exploding_tui.ui.online.state import OnlineState


def company_of(room: RoomState, reactions: Mapping[str, Reaction]) -> tuple[Exhibit, ...]:
    """You come first, then the other people, since a small screen may not fit everyone."""
    seats = sorted(next_seats(room), key=lambda seat: (seat.name != room.you, seat.bot is not None))

    def exhibit(name: str, face: str) -> Exhibit:
        if reaction := reactions.get(name):
            return Exhibit(face, REACTIONS[reaction][0], REACTING[reaction], name == room.you)
        mood: Mood = "winning" if name in room.winners[-1:] else "waiting"
        return Exhibit(face, name, mood, marked=name == room.you)

    return tuple(map(exhibit, (seat.name for seat in seats), faces_at(seats)))


_LEAD = "exploding-tui join "


class WaysIn(Painted[tuple[str, ...]]):
    """The link, then any other way in. None is ever cut short."""

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._rows(self.model or (), width))

    def paint(self, canvas: Canvas, model: tuple[str, ...]) -> None:
        for y, row in enumerate(self._rows(model, canvas.width)):
            lead = _LEAD if row.startswith(_LEAD) else ""
            x = canvas.write(2, y, lead, self.palette.dim)
            canvas.write(x, y, row.removeprefix(lead), self.palette.good, bold=True)

    def _rows(self, ways: tuple[str, ...], width: int) -> list[str]:
        """A link too long for a row breaks before its code."""
        fits = (len(word) <= width - 2 for way in ways for word in way.split())
        pieces = ways if all(fits) else [way.replace("/t/", "/t/ ") for way in ways]
        return [row for piece in pieces for row in wrap(piece, width - 2)]


class Column(VerticalScroll, can_focus=False, inherit_bindings=False):
    pass


class LobbyView(Vertical):
    SCOPED_CSS = False  # some rules depend on the screen's classes
    DEFAULT_CSS = """
    LobbyView {
        WaysIn { height: auto; }
        #room { height: 1fr; }
        #company { width: 1fr; padding: 0 1; }
        #aside { width: 38; padding-right: 1; }
        Column { height: auto; max-height: 80%; scrollbar-size-vertical: 1; }
        Control { height: 1; }
        #watchers { height: 1; }
        #talk { height: 1fr; }
        Gallery { height: 4fr; max-height: 4; }  /* a share, so that the chat keeps a line */
    }
    .-tall LobbyView {
        #room { padding: 1 1; }
        Column { padding-bottom: 1; }
        Gallery { max-height: 8; }
    }
    .-wide.-tall LobbyView {
        #company { layout: horizontal; }
        Column { width: 46; max-height: 100%; margin-right: 2; }
        Control { margin-top: 1; }
        Notes { margin: 1 0; }
        #talk { width: 1fr; }
        Gallery { height: 2fr; max-height: 28; }
    }
    .-narrow LobbyView {
        #room { layout: vertical; padding: 0; }
        #company { height: 1fr; }
        #aside { display: none; dock: top; width: 1fr; height: 5; padding: 0 1; }
        #aside.-scores { display: block; }
    }
    """

    def __init__(self, context: Context, online: OnlineState, chat: ChatBox) -> None:
        super().__init__()
        self._app_context, self._online, self._chat = context, online, chat
        games = settings.GameChoices(partial(settings.saved_choices, context.store.custom_games))
        self._game = [Control(games.setting), Control(settings.players), Control(house_rules.goal)]
        numbers = range(1, MAX_PLAYERS + 1)
        self._chairs = [Control(partial(settings.chair, number=number)) for number in numbers]
        self.controls = [*self._game, *self._chairs]
        self.column = Column()
        self._ways_in, self._lines = WaysIn(), ChatLines()
        self._summary, self._watchers = Notes(), Notes(id="watchers")
        self._gallery = Gallery()
        self._qr, self._scoreboard = QrCode(), Scoreboard()
        self._aside = Container(self._qr, self._scoreboard, id="aside")

    def compose(self) -> ComposeResult:
        yield self._ways_in
        with Horizontal(id="room"):
            with Container(id="company"):
                with self.column:
                    yield from (Subheading("The game"), *self._game, self._summary)
                    yield from (Subheading("Seats"), *self._chairs, self._watchers)
                yield Vertical(
                    self._gallery, Subheading("Chat"), self._lines, self._chat, id="talk"
                )
            yield self._aside

    def number_of(self, control: Control) -> int:
        """Of the chair that it sets, or else 0."""
        return self._chairs.index(control) + 1 if control in self._chairs else 0

    def show(self, room: RoomState, link: str) -> None:
        ascii_only = self._app_context.settings.ascii
        ways = tuple(filter(None, (_LEAD + link, ssh_line(room, link))))
        if ways != self._ways_in.model:
            self._ways_in.show(ways)
            self._ways_in.refresh(layout=True)
        for number, control in enumerate(self._chairs, 1):
            control.display = number <= len(room.chairs)
        for control in (*self._game, *self._chairs[: len(room.chairs)]):
            control.show_room(room)
        self._summary.show((Note(wording.summary(room), "dim"),))
        self._watchers.show((Note(who_has_no_seat(room).removesuffix("."), "dim"),))
        self._gallery.show(company_of(room, self._online.reactions))
        self._lines.show(tuple(self._online.lines))
        self._qr.display, self._scoreboard.display = not room.winners, bool(room.winners)
        self._aside.set_class(bool(room.winners), "-scores")
        self._qr.show(Code(link, ascii_only, "v gives it the whole screen."))
        if room.winners:
            last = self._online.last_game
            verdict = ending.verdict(room, last.seat is not None if last else room.has_a_seat)
            if room.evening.is_over:
                verdict = ending.evenings_verdict(room)
            self._scoreboard.show(Scoresheet(verdict, room.evening, room.you, ascii_only))
