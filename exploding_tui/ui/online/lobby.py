"""The lobby. It is open for the whole stay, and each game's table lies over it."""

from collections.abc import Callable, Iterable

from textual import events, on
from textual.app import ComposeResult
from textual.message import Message
from textual.timer import Timer

from exploding_tui.common.cycling import cycled
from exploding_tui.common.errors import BadInput, sentence
from exploding_tui.net.client.hearing import Line
from exploding_tui.net.client.remote import RemoteTable
from exploding_tui.net.client.table_client import News
from exploding_tui.present.lobby.settings import chair_for_a_rival, with_rival
from exploding_tui.present.lobby.wording import advice_for_the_host, lobby_headline, main_action
from exploding_tui.present.notes import Headline
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import RoomState
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Alert, Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.fields import Field, Stepper
from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.notes import HeadlineBar
from exploding_tui.ui.kit.paragraph import Paragraph
from exploding_tui.ui.kit.posters import Logo, Masthead
from exploding_tui.ui.online.card_counts import CardCountsScreen
from exploding_tui.ui.online.chat import ChatBox
from exploding_tui.ui.online.controls import Control
from exploding_tui.ui.online.ending import EndingScreen
from exploding_tui.ui.online.house_rules import HouseRulesScreen
from exploding_tui.ui.online.lobby_view import LobbyView
from exploding_tui.ui.online.page import OnlinePage
from exploding_tui.ui.online.people import charm_question, leaving_question, sharing_question
from exploding_tui.ui.online.portrait_picker import PortraitScreen
from exploding_tui.ui.online.qr import QrScreen
from exploding_tui.ui.online.state import OnlineState
from exploding_tui.ui.online.table import OnlineTableScreen
from exploding_tui.ui.screens.charm_picker import CharmPickerScreen
from exploding_tui.ui.screens.rival_picker import RivalPickerScreen

_SECONDS_TO_SEE_WHO_WON = 1.0
_SECONDS_OF_A_REACTION = 3.0
SECONDS_FOR_A_GUEST_TO_COME = 30.0


class LobbyScreen(OnlinePage):
    AUTO_FOCUS = ""
    BACK = "Leave"
    HELP = (
        "Friends join with the link. The owner picks the game, fills seats with bots and deals; "
        "open seats get bots. People is for your name, seats that are claimed, and guests who "
        "must go. If the owner does nothing for a minute, any player can deal. Rules is where "
        "the owner gives seats charms."
    )
    HELP_AT_HOME = "If the link does not work, try the host's other addresses, and its firewall."
    DEFAULT_CSS = """
    LobbyScreen HeadlineBar { height: 1; }
    LobbyScreen.-tall HeadlineBar { height: 2; padding-bottom: 1; }
    LobbyScreen.-short Logo, LobbyScreen.-fair Logo, LobbyScreen.-narrow Logo { display: none; }
    """
    BINDINGS = [
        bind("select", "go"),
        bind("up", "move(-1)"),
        bind("down", "move(1)"),
        bind_fixed("r", "rules"),
        bind_fixed("c", "copy"),
        bind_fixed("a", "next_address"),
        bind_fixed("v", "qr_code"),
        bind_fixed("s", "story"),
        bind_fixed("w", "watch"),
        bind_fixed("p", "draft"),
        bind_fixed("t", "share"),
        bind_fixed("b", "rival"),
    ]

    class Heard(Message, bubble=False):
        def __init__(self, news: News) -> None:
            super().__init__()
            self.news = news

    def __init__(
        self, context: Context, online: OnlineState, ends_the_program: bool = False
    ) -> None:
        """`ends_the_program` if there is no menu to go back to when the table is never reached."""
        super().__init__(context)
        self.online, self.chat = online, ChatBox(online)
        self._ends_the_program = ends_the_program
        self._logo, self._headline = Logo(), HeadlineBar()
        self._view = LobbyView(context, online, self.chat)
        self._control = self._view.controls[0]
        self._address, self._first_link = 0, ""
        self._reaction_timers: dict[str, Timer] = {}
        self._table: OnlineTableScreen | None = None

    def body(self) -> ComposeResult:
        yield from (self._logo, self._headline, self._view)

    def heading(self) -> Title:
        room = self.online.room
        chosen = "the host chose this deal's seed" if room and room.deal_chosen else ""
        locked = "locked" if room and room.locked else ""
        return Title("Lobby", " · ".join(filter(None, (chosen, locked))))

    def alert(self) -> Alert | None:
        room = self.online.room
        if self.online.offline:
            return Alert(f"OFFLINE  {sentence(self.online.offline.why)} Trying again…", "bad")
        people = self.online_keys.people
        if room and room.claims:
            claim = room.claims[0]
            return Alert(f"{claim.asker} asks for {claim.wanted}'s seat: {people} answers.")
        if room and room.offer and not room.drafted and self.is_active:
            return Alert("p picks your charm for the next game.")
        if room and room.playing and room.may_step_in:
            return Alert(f"The table is standing still: {people} lets a bot move.")
        return None

    def shortcuts(self) -> Iterable[Shortcut]:
        if not (room := self.online.room):
            return
        if action := main_action(room):
            yield Shortcut(action[0], "select")
        if room.offer:
            yield Shortcut("Charm", "p")
        if self._can_share and not room.games:
            yield Shortcut("Share", "t")
        if self.online.last_game:
            yield from (Shortcut("Story", "s"), Shortcut("Replay", "w"))
        yield from self.company_shortcuts()
        yield Shortcut("Rules", "r")
        if not self.online.last_game:
            yield from (Shortcut("Face", self.online_keys.portrait), Shortcut("Copy", "c"))
            if len(room.links) > 1:
                yield Shortcut("Address", "a")

    def further_shortcuts(self) -> Iterable[Shortcut]:
        if not (room := self.online.room):
            return
        if self._changeable():
            yield from (Shortcut("Choose", "up", "down"), Shortcut("Change", "left", "right"))
            yield Shortcut("Rival", "b")
        if self.online.last_game:
            yield from (Shortcut("Face", self.online_keys.portrait), Shortcut("Copy", "c"))
            if len(room.links) > 1:
                yield Shortcut("Address", "a")
        yield Shortcut("QR", "v")
        if self._can_share and room.games:
            yield Shortcut("Share", "t")

    def explanation(self) -> Iterable[Paragraph]:
        yield from super().explanation()
        keys = self.context.keys
        yield Paragraph("The owner chooses a row", lead=keys["up"] + keys["down"])
        yield Paragraph("The owner changes it", lead=keys["left"] + keys["right"])
        yield Paragraph("The owner chooses a rival for a bot's seat", lead="b")
        yield Paragraph("Choose your portrait", lead=self.online_keys.portrait)
        yield Paragraph("Copy the link, show another address, show the QR code", lead="c a v")
        yield Paragraph("The host gets a link that works from any home", lead="t")

    def show_body(self) -> None:
        room = self.online.room
        self._logo.show(Masthead("Game night", self.context.settings.ascii))
        self._view.display = room is not None
        if room is None:
            doing = "Opening the table…" if self.online.hosting else "Looking for the table…"
            self._headline.show(Headline(doing))
            return
        self._headline.show(lobby_headline(room, self.context.keys["select"]))
        self._view.show(room, self._link(room))
        self.chat.placeholder = f"{self.online_keys.chat} to say something"
        self._place_focus()

    async def get_ready_for_input(self) -> None:
        self._place_focus()

    def leave_by(self, leave: Callable[[], object]) -> None:
        if room := self.online.room:
            self.post_message(leaving_question(self.online, room, leave))
        else:
            leave()

    def on_mount(self) -> None:
        self.work(self._stay_connected)
        if self.online.hosting:
            self.set_timer(SECONDS_FOR_A_GUEST_TO_COME, self._offer_to_share)

    def shows_the_face_of(self, name: str) -> bool:
        return bool(self.online.room and name in self.online.room.seated)

    async def on_unmount(self) -> None:
        await self.online.close()

    def action_back(self) -> None:
        self.ask_to_leave()

    def action_go(self) -> None:
        room = self.online.room
        if room and (action := main_action(room)) and self.context.guard.allows():
            self.send(action[1])
            self.context.guard.arm()

    def action_move(self, by: int) -> None:
        if self._control in (controls := self._changeable()):
            self._control = cycled(controls, self._control, by)
            self._place_focus()
        else:
            self._view.column.scroll_relative(y=by, animate=False, immediate=True)

    def action_rules(self) -> None:
        if room := self.online.room:
            self.app.push_screen(HouseRulesScreen(self.context, room, self.send))

    def action_draft(self) -> None:
        if (room := self.online.room) and room.offer:
            self.post_message(charm_question(room, self.send))

    def action_rival(self) -> None:
        def seat(rival: str | None) -> None:
            if (now := self.online.room) and (free := chair_for_a_rival(now, number or 0)):
                self.send(with_rival(now, free, rival))

        room, pointed_at = self.online.room, self._view.number_of(self._control)
        if room and room.mine and (number := chair_for_a_rival(room, pointed_at)):
            chosen = room.chairs[number - 1].rival
            self.app.push_screen(RivalPickerScreen(self.context, chosen, seat))

    def action_share(self) -> None:
        if (room := self.online.room) and self._can_share:
            if question := sharing_question(self.context.store, room, self.send):
                self.post_message(question)
            else:
                self.send(wire.Share())

    def action_copy(self) -> None:
        if room := self.online.room:
            self.post_message(requests.Copy(self._link(room)))

    def action_next_address(self) -> None:
        self._address += 1
        self.update()

    def action_qr_code(self) -> None:
        if room := self.online.room:
            self.app.push_screen(QrScreen(self.context, self._link(room)))

    def action_story(self) -> None:
        if (game := self.online.last_game) and (room := self.online.room):
            self.post_message(requests.ShowResult(game.record, people=room.people))

    def action_watch(self) -> None:
        if self.online.last_game:
            self.post_message(requests.Watch(self.online.last_game.record))

    @on(events.Key)
    def _choose_a_portrait(self, event: events.Key) -> None:
        if event.key == self.online_keys.portrait and self.online.room and not self.chat.is_open:
            self.app.push_screen(PortraitScreen(self.context, self.online.room, self.send))

    @on(Stepper.Stepped)
    @on(Field.Clicked)
    def _touched(self, message: Stepper.Stepped | Field.Clicked) -> None:
        control, room = message.field, self.online.room
        if room and isinstance(control, Control) and control.changeable:
            self._control = control
            self._place_focus()
            if isinstance(message, Stepper.Stepped):
                self.send(control.setting(room).stepped(message.by))

    @on(Heard)
    def _heard(self, heard: Heard) -> None:
        news, lines = heard.news, self.online.hear(heard.news)
        if isinstance(news, wire.Said) and news.name and news.reaction:
            lines = self._show_the_reaction(news.name, news.text)
        elif isinstance(news, RoomState) and news.links[0] != self._first_link:
            self._first_link, self._address = news.links[0], 0
        if isinstance(news, wire.Refused):
            self.post_message(requests.Warn(news.message))
        elif isinstance(news, RemoteTable):
            self._close_screens_above()
            self.chat.value = ""
            self._table = OnlineTableScreen(self.context, news, self.online, self._game_ended)
            self.app.push_screen(self._table)
        elif self._table:
            self._table.post_message(OnlineTableScreen.Heard(news, lines))
        if room := self.online.room:
            self._tell_the_screens_above(room, was_refused=isinstance(news, wire.Refused))
        if self.is_active:
            self.update()
        self.show_alerts()

    def _tell_the_screens_above(self, room: RoomState, was_refused: bool) -> None:
        for screen in self.app.screen_stack:
            if isinstance(screen, HouseRulesScreen | CardCountsScreen | PortraitScreen):
                screen.room = room
                screen.update()
            elif isinstance(screen, EndingScreen):
                screen.update()
            elif isinstance(screen, CharmPickerScreen) and was_refused:
                screen.choices = room.choices  # it shows each change without waiting for the table
                screen.update()

    def _game_ended(self, table: OnlineTableScreen) -> None:
        if table is self._table:
            self._table = None
            self._close_screens_above()
            self.context.guard.arm(_SECONDS_TO_SEE_WHO_WON)
            if self.online.last_game:
                self.app.push_screen(EndingScreen(self.context, self.online))

    def _show_the_reaction(self, name: str, words: str) -> list[Line]:
        """Gives the line that tells it, if no face on the screen can."""

        def take_it_away() -> None:
            self.online.reactions.pop(name, None)
            for screen in filter(None, (self, self._table)):
                screen.update()

        if earlier := self._reaction_timers.pop(name, None):
            earlier.stop()
        self._reaction_timers[name] = self.set_timer(_SECONDS_OF_A_REACTION, take_it_away)
        shown = self._table or self.app.screen
        if isinstance(shown, OnlinePage) and shown.shows_the_face_of(name):
            return []
        self.online.lines.append(line := Line(name, words))
        return [line]

    def _offer_to_share(self) -> None:
        room = self.online.room
        if room and (advice := advice_for_the_host(room, "press t to share the table")):
            self.online.lines.append(Line(None, advice))
            self.update()

    @property
    def _can_share(self) -> bool:
        room = self.online.room
        return bool(self.online.hosting and room and room.you == room.host)

    def _close_screens_above(self) -> None:
        while self in self.app.screen_stack[:-1]:
            self.app.pop_screen()

    async def _stay_connected(self) -> None:
        try:
            await self.online.run(lambda news: self.post_message(self.Heard(news)))
        except BadInput as error:
            if self._ends_the_program and self.online.room is None:
                self.post_message(requests.Fail(error))
            else:
                self.post_message(requests.Warn(error))
                self.post_message(requests.Open("menu"))

    def _link(self, room: RoomState) -> str:
        return room.links[self._address % len(room.links)]

    def _changeable(self) -> list[Control]:
        return [c for c in self._view.controls if c.display and c.changeable]

    def _place_focus(self) -> None:
        controls = self._changeable()
        if controls and self._control not in controls:
            self._control = controls[0]
        self.set_focus(self.chat if self.chat.is_open else self._control if controls else None)
