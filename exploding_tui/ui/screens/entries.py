"""What the menu offers."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from exploding_tui.bots.roster import DEFAULT_LEVEL, LEVELS
from exploding_tui.common.errors import BadInput, counted
from exploding_tui.engine import make_rules
from exploding_tui.engine.cards import Cards
from exploding_tui.engine.modes import DAILY_MODE, MODES, PARTY_PLAYERS, resolve
from exploding_tui.engine.rules import MAX_PLAYERS
from exploding_tui.high_card.cards import NEW_DECK, PokerCard
from exploding_tui.host import lineup
from exploding_tui.host.draft import Draft
from exploding_tui.narration.listing import display_label
from exploding_tui.storage.statistics import daily_tally

if TYPE_CHECKING:
    from exploding_tui.ui.app import ExplodingApp

BOT_LEVEL = "bot level"


class Entry(NamedTuple):
    title: str
    aside: str
    pitch: str
    cards: Cards | tuple[PokerCard, ...]
    run: Callable[[int | None], None]
    """Given the number of players, if the player has changed it."""
    players: range = range(0)
    usual_players: int = 1


_MODES: dict[str, tuple[str, Cards]] = {
    "party": (
        "Every card, against bots. Attack, steal, Nope, and hide the explosive "
        "where a rival will find it.",
        ("attack", "explosive", "nope"),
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


def bot_level(app: "ExplodingApp") -> str:
    """Of the bots in a game that is started from the menu."""
    level = app.store.key_values.recall(BOT_LEVEL, str)
    return level if level in LEVELS else DEFAULT_LEVEL


def menu_entries(app: "ExplodingApp", with_saved_games: bool = True) -> list[Entry]:
    def screen(module: str) -> Callable[[int | None], None]:
        def run(_: int | None) -> None:
            screens = import_module(f"exploding_tui.ui.screens.{module}")
            page = getattr(screens, f"{module.capitalize()}Screen")()
            # Settings lie over a game, so that it is still there afterwards.
            app.push_screen(page) if module == "settings" else app.go_to(page)

        return run

    saved = app.store.custom_games.names() if with_saved_games else []
    return [
        *_continue(app),
        _mode(app, "party"),
        _mode(app, "tactics"),
        _daily(app),
        Entry(
            "Puzzles",
            "learn the cards",
            "Twelve positions that can be won for certain. The quickest way to learn every card.",
            ("future", "favor", "shuffle"),
            lambda _: app.open_puzzles(),
        ),
        _mode(app, "defuse"),
        _mode(app, "roulette"),
        Entry(
            "High Card",
            "settle it",
            "One card each from a poker deck, and the highest wins. For 2 to 52 players.",
            (NEW_DECK[49], NEW_DECK[12], NEW_DECK[24]),
            lambda _: app.play_high_card(),
        ),
        *(_saved_game(app, name) for name in saved),
        Entry(
            "Custom game",
            "friends, decks",
            "Seat friends at this keyboard, pick your bots, and build your own deck.",
            ("sock", "duck", "cactus"),
            screen("setup"),
        ),
        Entry(
            "History",
            "replays",
            "Every game that you have played. Step through one with all the cards face up.",
            ("skip", "future", "shuffle"),
            screen("history"),
        ),
        Entry(
            "Statistics",
            "",
            "Wins and streaks by mode and by rival, and your luck against perfect play.",
            ("banana", "defuse", "spoon"),
            screen("statistics"),
        ),
        Entry(
            "Settings",
            "",
            "Your name, the theme, the pace of the bots, and the keys.",
            ("spoon", "shuffle", "sock"),
            screen("settings"),
        ),
    ]


def _mode(app: "ExplodingApp", mode: str) -> Entry:
    players = PARTY_PLAYERS if mode == "party" else range(1, MAX_PLAYERS + 1)

    def run(chosen: int | None) -> None:
        rules = make_rules(mode, players=chosen)
        app.start(rules, lineup.default_seats(rules.players, app.settings.name, bot_level(app)))

    return Entry(mode.capitalize(), "", *_MODES[mode], run, players, MODES[mode].players)


def _continue(app: "ExplodingApp") -> list[Entry]:
    game = app.store.games.last_unfinished()
    if game is None:
        return []
    pitch = (
        f"Go back to game {game.id}, {counted(game.moves, 'move')} in. Any others are in History."
    )
    cards = _MODES.get(game.label, _MODES["party"])[1]
    label = display_label(game.label)
    return [Entry("Continue", label, pitch, cards, lambda _: app.resume(game.id))]


def _daily(app: "ExplodingApp") -> Entry:
    dailies, today = app.store.games.dailies(), lineup.today()
    attempt = next((game for game in dailies if game.day == today.isoformat()), None)
    streak = daily_tally(dailies, today).streak
    pitch = "One Tactics deal a day, the same for everyone. Only your first attempt counts."
    if attempt and attempt.over:
        pitch = f"You {attempt.result} today's deal. See your result, or come back tomorrow."

    def run(_: int | None) -> None:
        if attempt:
            app.resume(attempt.id)
        else:
            name = app.settings.name
            seats = lineup.take_seats(lineup.default_seats(1, name), name)
            app.begin(lineup.daily_record(make_rules(DAILY_MODE), seats, lineup.today()))

    aside = f"streak {streak}" if streak else "done today" if attempt and attempt.over else "today"
    return Entry("Daily", aside, pitch, ("skip", "future", "defuse"), run)


def _saved_game(app: "ExplodingApp", name: str) -> Entry:
    def run(_: int | None) -> None:
        try:
            rules = resolve(app.store.custom_games.load(name))
            draft = app.store.key_values.recall(f"game:{name}", Draft)
            seats = draft.seats if draft and len(draft.seats) == rules.players else ()
            app.start(rules, seats, label=name)
        except BadInput as error:
            app.warn(error)

    pitch = "A game that you saved. Its rules file is in the settings folder."
    return Entry(name, "yours", pitch, ("duck", "explosive", "banana"), run)
