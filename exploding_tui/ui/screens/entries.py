"""What the menu offers."""

from collections.abc import Callable
from typing import NamedTuple

from textual.message import Message

from exploding_tui.bots.roster import DEFAULT_LEVEL, LEVELS
from exploding_tui.common.errors import counted
from exploding_tui.engine import make_rules
from exploding_tui.engine.cards import Cards
from exploding_tui.engine.modes import MODES, TABLE_SIZES
from exploding_tui.engine.rules import MAX_PLAYERS
from exploding_tui.high_card.cards import NEW_DECK, PokerCard
from exploding_tui.match import lineup
from exploding_tui.narration.listing import display_label
from exploding_tui.play.campaign.standing import standing
from exploding_tui.play.daily import attendance
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.context import Context

BOT_LEVEL, RIVAL = "bot level", "chosen rival"


class MenuEntry(NamedTuple):
    title: str
    aside: str
    pitch: str
    cards: Cards | tuple[PokerCard, ...]
    request: Callable[[int], Message]
    """What choosing it asks of the app, given the number of players."""
    players: range = range(0)
    usual_players: int = 1
    group: str = ""


_MODES: dict[str, tuple[str, Cards]] = {
    "party": (
        "The classic, against bots. Attack, steal, Nope, and hide the explosive "
        "where a rival will find it.",
        ("attack", "explosive", "nope"),
    ),
    "mayhem": (
        "Party with ten more cards and a short pile. Dig, Snipe, Rig the deck, "
        "and count down to Doom.",
        ("snipe", "doom", "joker"),
    ),
    "tactics": (
        "Two explosives, and a few tricks. Peek, Skip and time them well: "
        "perfect play wins three games in five.",
        ("future", "explosive", "skip"),
    ),
    "defuse": (
        "One explosive, and one Defuse in hand. Find the other two before your luck runs out.",
        ("defuse", "explosive", "defuse"),
    ),
    "roulette": (
        "Seventeen cards, and one of them explodes. No tricks and no second chances.",
        ("blank", "explosive", "blank"),
    ),
}


def bot_level(context: Context) -> str:
    """Of the bots in a game that is started from the menu."""
    level = context.store.key_values.recall(BOT_LEVEL, str)
    return level if level in LEVELS else DEFAULT_LEVEL


def chosen_rival(context: Context) -> str | None:
    return context.store.key_values.recall(RIVAL, str)


_PUZZLES = MenuEntry(
    "Puzzles",
    "learn cards",
    "Hundreds of positions that can be won for certain. The first ones teach every card.",
    ("future", "favor", "shuffle"),
    lambda _: requests.Open("puzzles"),
)
_HIGH_CARD = MenuEntry(
    "High Card",
    "settle it",
    "One card each from a poker deck, and the highest wins. For 2 to 52 players.",
    (NEW_DECK[49], NEW_DECK[12], NEW_DECK[24]),
    lambda _: requests.PlayHighCard(),
)
_CUSTOM_GAME = MenuEntry(
    "Custom game",
    "one keyboard",
    "Seat friends at this keyboard, pick your bots, and build your own deck.",
    ("sock", "duck", "cactus"),
    lambda _: requests.Open("setup"),
)
_HISTORY = MenuEntry(
    "History",
    "replays",
    "Every game that you have played. Step through one with all the cards face up.",
    ("skip", "future", "shuffle"),
    lambda _: requests.Open("history"),
)
_STATISTICS = MenuEntry(
    "Statistics",
    "",
    "Wins and streaks by mode, by level and by name, and your luck against perfect play.",
    ("banana", "defuse", "spoon"),
    lambda _: requests.Open("statistics"),
)
_SETTINGS = MenuEntry(
    "Settings",
    "",
    "Your name, the theme, the pace of the bots, and the keys.",
    ("spoon", "shuffle", "sock"),
    lambda _: requests.Open("settings"),
)


def menu_entries(context: Context) -> list[MenuEntry]:
    """Seventeen at the most, which is what an 80x24 or a 44x30 screen shows at once."""
    groups = {
        "Start here": [*_continue(context), _campaign(context), _mode(context, "party"), _PUZZLES],
        "Go deeper": [_mode(context, "tactics"), _daily(context), _mode(context, "mayhem")],
        "Originals": [_mode(context, "roulette"), _mode(context, "defuse"), _HIGH_CARD],
        "Friends": [*_with_friends(context), _CUSTOM_GAME],
        "Yours": [*_saved_games(context), _HISTORY, _STATISTICS, _SETTINGS],
    }
    return [entry._replace(group=group) for group, entries in groups.items() for entry in entries]


def _with_friends(context: Context) -> list[MenuEntry]:
    if guest := context.guest:
        pitch = "Join or watch the others at this club, or open a table of your own."
        cards: Cards = ("favor", "explosive", "nope")
        return [
            MenuEntry(
                "Tables", "with friends", pitch, cards, lambda _: requests.VisitClub(guest.club)
            )
        ]
    return [
        MenuEntry(
            "Host a table",
            "game night",
            "Friends join from their own machines, with a link. Bots fill the empty seats.",
            ("favor", "explosive", "nope"),
            lambda _: requests.HostTable(),
        ),
        MenuEntry(
            "Join a table",
            "with a link",
            "Sit at a friend's table. All that it takes is the link on their screen.",
            ("nope", "defuse", "attack"),
            lambda _: requests.JoinTable(),
        ),
    ]


def _mode(context: Context, mode: str) -> MenuEntry:
    players = TABLE_SIZES.get(mode, range(1, MAX_PLAYERS + 1))

    def request(players: int) -> Message:
        name, level = context.settings.name, bot_level(context)
        seats = lineup.default_seats(players, name, level, chosen_rival(context))
        return requests.Deal(make_rules(mode, players=players), seats)

    return MenuEntry(mode.capitalize(), "", *_MODES[mode], request, players, MODES[mode].players)


def _continue(context: Context) -> list[MenuEntry]:
    game = context.store.games.last_unfinished()
    if game is None:
        return []
    pitch = (
        f"Go back to game {game.id}, {counted(game.moves, 'move')} in. Any others are in History."
    )
    cards = _MODES.get(game.label, _MODES["party"])[1]
    label = display_label(game.label)
    return [MenuEntry("Continue", label, pitch, cards, lambda _: requests.Resume(game.id))]


def _campaign(context: Context) -> MenuEntry:
    place = standing(context.store)
    pitch = (
        "Nine short duels and three lives. Build a deck, and collect charms that bend the rules."
    )
    return MenuEntry(
        "Campaign",
        place or "a new run",
        f"Go on with your run, at {place}. Every choice is saved." if place else pitch,
        ("future", "explosive", "attack"),
        lambda _: requests.Open("campaign"),
    )


def _daily(context: Context) -> MenuEntry:
    streak = attendance(context.store).streak
    return MenuEntry(
        "Daily",
        f"streak {streak}" if streak else "today",
        "Three puzzles and a run, the same for everyone today. Play for a streak, and share it.",
        ("skip", "future", "defuse"),
        lambda _: requests.Open("daily"),
    )


def _saved_games(context: Context) -> list[MenuEntry]:
    saved = len(context.store.custom_games.names())
    entry = MenuEntry(
        "Saved games",
        counted(saved, "game"),
        "The custom games that you have saved, to play, edit, rename or delete.",
        ("duck", "explosive", "banana"),
        lambda _: requests.ShowSavedGames(),
    )
    return [entry] if saved else []
