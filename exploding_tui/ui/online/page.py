"""What the lobby and the table have in common: chat, the people, and the way out."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from textual import events, on

from exploding_tui.narration.evening import REACTIONS
from exploding_tui.protocol import wire
from exploding_tui.storage.keys import all_keys
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.kit.paragraph import Paragraph
from exploding_tui.ui.online.chat import TYPING_SHORTCUTS, ChatBox
from exploding_tui.ui.online.people import has_people_menu, people_menu
from exploding_tui.ui.online.state import OnlineState


class OnlineKeys(NamedTuple):
    chat: str
    people: str
    take_back: str
    portrait: str
    back_one: str
    call: str


class OnlinePage(Page):
    online: OnlineState
    chat: ChatBox

    @property
    def online_keys(self) -> OnlineKeys:
        keys = all_keys(self.context.settings.keys)
        return OnlineKeys(*(keys[name] for name in OnlineKeys._fields))

    def send(self, command: wire.Command) -> None:
        if not self.online.send(command):
            self.post_message(requests.Warn("there is no connection to the table"))

    def company_shortcuts(self) -> Iterator[Shortcut]:
        if room := self.online.room:
            yield Shortcut("Chat", self.online_keys.chat)
            if has_people_menu(room):
                yield Shortcut("People", self.online_keys.people)

    def explanation(self) -> Iterable[Paragraph]:
        yield from super().explanation()
        yield self.reactions_explained()

    def reactions_explained(self) -> Paragraph:
        keys = all_keys(self.context.settings.keys)
        return Paragraph(
            f"React: {', '.join(REACTIONS)}.", lead=" ".join(keys[r] for r in REACTIONS)
        )

    def shows_the_face_of(self, name: str) -> bool:
        """A reaction from anyone else is shown with the chat."""
        return False

    def all_shortcuts(self) -> Iterable[Shortcut]:
        if self.chat.is_open:
            return TYPING_SHORTCUTS
        return (shortcut for shortcut in super().all_shortcuts() if shortcut.key != "quit")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Not even a key that the box has no use for does anything while it is open."""
        return not self.chat.is_open

    def ask_to_leave(self) -> None:
        self.post_message(requests.Depart(requests.Open("menu")))

    @on(events.Key)
    def _online_key(self, event: events.Key) -> None:
        room = self.online.room
        if room is None or self.chat.is_open:
            return
        if event.key == self.online_keys.chat:
            self.chat.open()
        elif event.key == self.online_keys.people:
            self.post_message(people_menu(room, self.send, self.post_message))
        keys = all_keys(self.context.settings.keys)
        for reaction in REACTIONS:
            if keys[reaction] in (event.key, event.character):
                self.send(wire.React(reaction))

    @on(ChatBox.Toggled)
    def _chat_toggled(self) -> None:
        if not self.chat.is_open:
            self.context.guard.arm()  # a second Enter must not play a card, or deal
        self.update()

    @on(events.ScreenResume)
    def _take_over_the_draft(self) -> None:
        self.chat.take_over_the_draft()
        self.update()
