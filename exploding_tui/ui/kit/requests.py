"""What a screen can ask of the app. Screens post these, and so never import each other."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from textual.message import Message

from exploding_tui.engine.record import Record, Seat
from exploding_tui.engine.rules import Rules
from exploding_tui.high_card.cards import Deck
from exploding_tui.play.series import Series
from exploding_tui.storage.games import SavedGame
from exploding_tui.ui.kit.paragraph import Paragraph

if TYPE_CHECKING:
    from exploding_tui.analysis.review import ReviewedMove
    from exploding_tui.net.client.club_client import ClubClient
    from exploding_tui.net.links import Link
    from exploding_tui.play.draft import Draft
    from exploding_tui.protocol.room import Person
    from exploding_tui.protocol.wire import Hello

Place = Literal[
    "menu",
    "campaign",
    "collection",
    "daily",
    "daily run",
    "puzzles",
    "ideas",
    "rush",
    "setup",
    "history",
    "statistics",
    "settings",
]


class Open(Message):
    """Settings and the collection lie over whatever is open. Any other place replaces it."""

    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place


class StartRun(Message):
    """A new run of the campaign. If one is in progress, the player is asked first."""

    def __init__(self, kit: str, stake: int, seed: str | None) -> None:
        super().__init__()
        self.kit, self.stake, self.seed = kit, stake, seed


class GoBack(Message):
    """To the screen beneath, or else to the menu."""


class Deal(Message):
    """A new game. Without seats, the player sits first against bots."""

    def __init__(self, rules: Rules, seats: Sequence[Seat] = (), label: str = "") -> None:
        super().__init__()
        self.rules, self.seats, self.label = rules, seats, label


class SetUp(Message):
    """The set-up screen, with this game on it. Given a saved game's name, it edits that game."""

    def __init__(self, draft: "Draft", saved_name: str | None) -> None:
        super().__init__()
        self.draft, self.saved_name = draft, saved_name


class ShowSavedGames(Message):
    def __init__(self, point_at: str = "") -> None:
        super().__init__()
        self.point_at = point_at


class Begin(Message):
    """A game that is set up already: a puzzle, a daily or a rematch."""

    def __init__(self, record: Record, series: Series | None = None) -> None:
        super().__init__()
        self.record, self.series = record, series or Series()


class Play(Message):
    """A game that is stored already."""

    def __init__(self, game: SavedGame) -> None:
        super().__init__()
        self.game = game


class Resume(Message):
    def __init__(self, game_id: int) -> None:
        super().__init__()
        self.game_id = game_id


class VisitClub(Message):
    def __init__(self, club: "ClubClient", name: str | None = None) -> None:
        super().__init__()
        self.club, self.name = club, name


class SitAt(Message):
    """An online table. A guest who goes gives up their seat, and a host who goes closes it."""

    def __init__(self, link: "Link", hello: "Hello", hosting: bool = False) -> None:
        super().__init__()
        self.link, self.hello, self.hosting = link, hello, hosting


class HostTable(Message):
    pass


class JoinTable(Message):
    pass


class Depart(Message):
    """A request that closes whatever is open. At an online table, the player is asked first."""

    def __init__(self, request: Message) -> None:
        super().__init__()
        self.request = request


class ShowResult(Message):
    """With a series it ends a game. Without one, it lies over whatever is open."""

    def __init__(
        self, record: Record, series: Series | None = None, people: Sequence["Person"] = ()
    ) -> None:
        """`people` are those of an online table, whose portraits no record holds."""
        super().__init__()
        self.record, self.series, self.people = record, series, people


class ShowSolution(Message):
    """Of a puzzle, over whatever is open. If the record has moves, it says where they erred."""

    def __init__(self, attempt: Record) -> None:
        super().__init__()
        self.attempt = attempt


class Watch(Message):
    """The first replay lies on top, and leaving each one shows the next."""

    def __init__(self, *records: Record) -> None:
        super().__init__()
        self.records = records


class WatchFrom(Message):
    """A replay through one seat's eyes, after so many moves."""

    def __init__(self, record: Record, seat: int, moment: int) -> None:
        super().__init__()
        self.record, self.seat, self.moment = record, seat, moment


class ShowReview(Message):
    """A replay that asks for it says how it is turned to a seat and a moment."""

    def __init__(
        self, record: Record, seat: int, replay: Callable[[int, int], None] | None = None
    ) -> None:
        super().__init__()
        self.record, self.seat, self.replay = record, seat, replay


class Retry(Message):
    """The table just before one of a seat's mistakes, over the review."""

    def __init__(
        self, record: Record, seat: int, slips: Sequence["ReviewedMove"], index: int = 0
    ) -> None:
        super().__init__()
        self.record, self.seat, self.slips, self.index = record, seat, slips, index
        self.slip = slips[index]


class PlayHighCard(Message):
    def __init__(
        self,
        players: tuple[str, ...] | None = None,
        seed: str | None = None,
        deck: Deck | None = None,
    ) -> None:
        super().__init__()
        self.players, self.seed, self.deck = players, seed, deck


class Read(Message):
    """A page of text, over whatever is open."""

    def __init__(self, title: str, text: Sequence[Paragraph], from_the_end: bool = False) -> None:
        super().__init__()
        self.title, self.text, self.from_the_end = title, tuple(text), from_the_end


class AskForText(Message):
    """A line to type. The dialog stays open, showing why, while `accept` raises BadInput."""

    def __init__(self, question: str, value: str, accept: Callable[[str], None]) -> None:
        super().__init__()
        self.question, self.value, self.accept = question, value, accept


class Offer(NamedTuple):
    label: str
    act: Callable[[], object] | None = None
    key: str = ""


class AskToChoose(Message):
    def __init__(self, question: str, about: str, offers: Sequence[Offer]) -> None:
        super().__init__()
        self.question, self.about, self.offers = question, about, offers


class Copy(Message):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text


class RingBell(Message):
    pass


class Quit(Message):
    pass


class ChangeSetting(Message):
    def __init__(self, key: str, value: object) -> None:
        super().__init__()
        self.key, self.value = key, value


class Warn(Message):
    def __init__(self, problem: object) -> None:
        super().__init__()
        self.problem = problem


class Fail(Message):
    """End the program, and name this error once the terminal is back."""

    def __init__(self, error: Exception) -> None:
        super().__init__()
        self.error = error


class Press(Message):
    """A click that stands for a key."""

    def __init__(self, key: str) -> None:
        super().__init__()
        self.key = key
