"""Every message between an online table and a client. docs/protocol.md describes them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from exploding_tui.common.errors import BadInput
from exploding_tui.engine.modes import Choices
from exploding_tui.engine.moves import Move
from exploding_tui.engine.record import Record
from exploding_tui.engine.rules import REVISION
from exploding_tui.protocol.evening import Goal, House, Reaction
from exploding_tui.protocol.room import Clocks, RoomState
from exploding_tui.protocol.table import TableInfo, Update

PROTOCOL = 1
LONGEST_CHAT = 200

Count = Annotated[int, Meta(ge=0)]
Token = Annotated[str, Meta(min_length=16, max_length=128)]


class Versions(Struct, frozen=True):
    """The part of a hello that no later protocol may change."""

    protocol: int
    rules: int


class Hello(Struct, frozen=True, kw_only=True, tag="hello"):
    protocol: int = PROTOCOL
    rules: int = REVISION
    token: Token
    """Random, and the client's own. Whoever shows it has the seat."""
    name: str
    watch: bool = False
    or_watch: bool = False
    """Watch if no seat is open, where the table would refuse."""
    bot: str | None = None
    portrait: str | None = None
    """The one that they would like. The table finds another if it is taken or unknown."""
    displace: bool = True
    """Whether to take the seat from another window that has this token."""
    window: str = ""
    """Random. A window can always take the seat from its own dead connection."""
    game: Count = 0
    since: Count = 0
    """With `game`, how far the client had followed before it lost the connection."""
    heard: float = 0.0
    """The time of the last chat that it has."""
    recap: bool = False
    """Send the last game's ending even if it has been noted, for a screen that shows it."""
    charms: bool = False
    """The client can follow a game in which seats have rules of their own, or peeks are safe."""


class Collect(Struct, frozen=True, kw_only=True, tag="collect"):
    """In place of a hello: send the endings that this token missed, and take no place."""

    protocol: int = PROTOCOL
    rules: int = REVISION
    token: Token


class Answer(Struct, frozen=True, tag="answer"):
    ask: int
    move: Move


class Say(Struct, frozen=True, tag="say"):
    text: str


class SetPortrait(Struct, frozen=True, tag="set_portrait"):
    portrait: str


class Rename(Struct, frozen=True, tag="rename"):
    name: str


class TakeOver(Struct, frozen=True, tag="take_over"):
    """Become the owner of a table that has stood still."""


class End(Struct, frozen=True, tag="end"):
    """End the series for good."""


class Sit(Struct, frozen=True, tag="sit"):
    """A spectator takes an open chair."""


class Wait(Struct, frozen=True, tag="wait"):
    """Join the queue for a seat. False leaves it, or gives up a chair, to watch."""

    waiting: bool = True


class Back(Struct, frozen=True, tag="back"):
    """Someone who is out, or watching, bets on the winner."""

    name: str


class Call(Struct, frozen=True, tag="call"):
    """Likewise, on the next to explode."""

    name: str


class React(Struct, frozen=True, tag="react"):
    reaction: Reaction


class DraftCharm(Struct, frozen=True, tag="draft"):
    charm: str


class Share(Struct, frozen=True, tag="share"):
    """The host opens a tunnel to the table, or closes it."""

    on: bool = True


class Reclaim(Struct, frozen=True, tag="reclaim"):
    """A player takes their seat back from the bot that stands in."""


class Claim(Struct, frozen=True, tag="claim"):
    """A spectator asks the owner for this player's seat."""

    name: str


class Hurry(Struct, frozen=True, tag="hurry"):
    """Heeded only when no guest is left in the game."""

    to_the_end: bool = False


class Noted(Struct, frozen=True, tag="noted"):
    """The client has this game's ending, so no later connection need be sent it."""

    game: Count


class Away(Struct, frozen=True, tag="away"):
    """A client that relays for someone says that they are out of reach, or back."""

    away: bool


class Leave(Struct, frozen=True, tag="leave"):
    pass


class Start(Struct, frozen=True, tag="start"):
    """Open chairs get bots."""


class SetGame(Struct, frozen=True, tag="set_game"):
    choices: Choices
    label: str = ""
    """The name of a custom game."""


class SetChair(Struct, frozen=True, tag="set_chair"):
    number: int
    bot: str | None
    """None opens it."""
    rival: str | None = None


class SetOptions(Struct, frozen=True, tag="set_options"):
    """Whatever is left out stays as it is."""

    clocks: Clocks | None = None
    hints: bool | None = None
    locked: bool | None = None
    listed: bool | None = None
    goal: Goal | None = None
    house: House | None = None


class Remove(Struct, frozen=True, tag="remove"):
    name: str


class Readmit(Struct, frozen=True, tag="readmit"):
    """Undoes a removal."""

    name: str


class HandToBot(Struct, frozen=True, tag="hand_to_bot"):
    name: str


class Settle(Struct, frozen=True, tag="settle"):
    """The owner's answer to a claim."""

    asker: str
    agree: bool


OwnersCommand = Start | SetGame | SetChair | SetOptions | Remove | Readmit | HandToBot | Settle
PlayersCommand = Answer | Say | SetPortrait | Rename | Sit | Reclaim | Claim | Hurry | Noted
EveningsCommand = Wait | Back | Call | React | DraftCharm
Command = PlayersCommand | EveningsCommand | Away | Leave | TakeOver | End | Share | OwnersCommand


class Started(Struct, frozen=True, tag="started"):
    """The updates that follow are of this game."""

    game: int
    info: TableInfo


class Ended(Struct, frozen=True, tag="ended"):
    game: int
    record: Record
    seat: int | None
    """The one that this client played."""
    started: float | None = None
    """When it was dealt, as a Unix time."""
    again: bool = False
    """The client has had it before, or only watched, and asked for a recap."""


class Said(Struct, frozen=True, tag="said"):
    name: str | None
    """None is the table itself."""
    text: str
    at: float
    reaction: Reaction | None = None
    """Then the text is only the reaction in words, and it is not kept with the chat."""


class Refused(Struct, frozen=True, tag="refused"):
    """A command was not carried out. The connection stays open."""

    message: str
    ask: int | None = None


Reason = Literal[
    "unknown", "ended", "full", "locked", "version", "removed", "displaced", "in_use", "limit",
    "malformed", "left", "closing",
]  # fmt: skip


class Goodbye(Struct, frozen=True, tag="goodbye"):
    """The connection closes. Only after `closing` is there any use in trying again."""

    reason: Reason
    message: str


FromTable = RoomState | Started | Update | Ended | Said | Refused | Goodbye


class TurnedAway(BadInput):
    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason = reason
