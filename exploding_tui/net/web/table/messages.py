"""What the page sends. A button carries its whole message, so the script knows none of them."""

from typing import Literal

from msgspec import Struct

from exploding_tui.engine import Card
from exploding_tui.protocol import wire

PanelName = Literal[
    "",
    "chat",
    "log",
    "more",
    "people",
    "rules",
    "charms",
    "cards",
    "face",
    "invite",
    "leave",
    "deck",
    "rivals",
]


class Message(Struct, array_like=True):
    pass


class Ping(Message, tag="ping"):
    mark: str = ""


class SitDown(Message, tag="sit"):
    name: str


class Chat(Message, tag="say"):
    text: str


class TakeName(Message, tag="rename"):
    name: str


class OpenPanel(Message, tag="open"):
    panel: PanelName
    seat: int = 0
    """Whose charms are being chosen."""


class ShowEnding(Message, tag="ending"):
    is_shown: bool


class Command(Message, tag="command"):
    command: wire.Command


class Act(Message, tag="act"):
    asked: str
    """Names the prompt that the button was drawn for."""
    verb: Literal[
        "draw", "card", "pair", "triple", "pass", "rest", "slot", "order", "option", "back", "hint"
    ]
    card: Card | None = None
    numbers: tuple[int, ...] = ()


FromPage = Ping | SitDown | Chat | TakeName | OpenPanel | ShowEnding | Command | Act
