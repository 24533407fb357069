"""A saved custom game as a whole: its rules file, and its seats, which the database remembers."""

from exploding_tui.common.errors import BadInput
from exploding_tui.engine.modes import DEFAULT_MODE, MODES, Choices
from exploding_tui.match.lineup import default_seats
from exploding_tui.play.draft import Draft
from exploding_tui.storage.custom_games import label_for, parse_game_name
from exploding_tui.storage.owner import SAVED_SETUP
from exploding_tui.storage.store import Store


def load(store: Store, name: str) -> Draft:
    """Raises BadInput if the file cannot be read. Its rules may yet be refused."""
    choices = store.custom_games.load(name).over(Choices(mode=DEFAULT_MODE))
    players = choices.players or MODES[choices.mode or DEFAULT_MODE].players
    earlier = store.key_values.recall(_seats_key(name), Draft)
    if earlier and len(earlier.seats) == players:
        return Draft(choices, earlier.seats)
    return Draft(choices, default_seats(players, store.settings.values.name))


def save(store: Store, name: str, draft: Draft) -> None:
    if name in store.custom_games.names():
        store.custom_games.edit(name, draft.full_choices)
    else:
        store.custom_games.save(name, draft.full_choices)
    store.key_values.remember(_seats_key(name), draft)


def rename(store: Store, name: str, new_name: str) -> None:
    store.custom_games.rename(name, new_name)
    store.games.relabel(label_for(name), label_for(new_name), ("random", "chosen", "practice"))
    seats = store.key_values.recall(_seats_key(name), Draft)
    store.key_values.forget(_seats_key(name))
    if seats:
        store.key_values.remember(_seats_key(new_name), seats)


def delete(store: Store, name: str) -> None:
    store.custom_games.delete(name)
    store.key_values.forget(_seats_key(name))


def free_name(store: Store, text: str, own: str = "") -> str:
    """The name as it will be saved. Raises BadInput if any game but `own` has it."""
    name = parse_game_name(text)
    others = (other.casefold() for other in store.custom_games.names() if other != own)
    if name.casefold() in others:
        raise BadInput("a game has that name already: choose another")
    if name.casefold() in (*MODES, "custom"):
        raise BadInput("a built-in game has that name: choose another")
    return name


def _seats_key(name: str) -> str:
    return f"{SAVED_SETUP}:{name}"
