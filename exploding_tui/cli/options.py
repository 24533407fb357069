"""Options that never let a second value silently replace the first, and those that set a game."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click
from msgspec import Struct

from exploding_tui.common.errors import BadInput, counted, quoted
from exploding_tui.common.text import parse_count, parse_word
from exploding_tui.engine import Rules
from exploding_tui.engine.modes import DEFAULT_MODE, MODES, Choices, resolve
from exploding_tui.engine.rules import MAX_PLAYERS
from exploding_tui.storage.rules_file import load_choices, parse_counts

Command = TypeVar("Command", bound=Callable[..., Any])


def value_option(
    *names: str, default: str | None = None, **settings: Any
) -> Callable[[Command], Command]:
    def only_one(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> str | None:
        if len(distinct := list(dict.fromkeys(values))) > 1:
            first, second = map(quoted, distinct[:2])
            raise BadInput(f"{names[0]} is given twice, as {first} and {second}: keep one")
        return values[0] if values else default

    return click.option(
        *names, multiple=True, callback=only_one, show_default=default or False, **settings
    )


def list_option(*names: str, **settings: Any) -> Callable[[Command], Command]:
    """A comma list, which goes on each time that the option is given."""

    def joined(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> str | None:
        return ",".join(values) if values else None

    return click.option(*names, multiple=True, callback=joined, **settings)


MODES_HELP = f"MODE is one of {', '.join(MODES)}. Flags override the rules file, and it the mode."

_OPTIONS = (
    click.argument("mode", required=False),
    value_option("--rules", "rules_file", metavar="FILE", help="A TOML rules file."),
    value_option("--players", metavar="N", help="How many play, from 1 to 10."),
    click.option("--pile", multiple=True, metavar="COUNTS", help="Such as explosive=2,blank=12."),
    click.option("--hand", multiple=True, metavar="COUNTS", help="Such as defuse=1."),
)


def game_options(command: Command) -> Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


class GameOptions(Struct, frozen=True):
    mode: str | None
    rules_file: str | None
    players: str | None
    pile: tuple[str, ...]
    hand: tuple[str, ...]

    def rules(self, seats: int | None = None, default_mode: str = DEFAULT_MODE) -> Rules:
        return resolve(self.choices(seats, default_mode))

    def choices(self, seats: int | None, default_mode: str) -> Choices:
        players = seats
        if self.players is not None:
            players = parse_count(self.players, "--players", 1, MAX_PLAYERS)
        if seats and seats != players:
            raise BadInput(
                f"--seats names {counted(seats, 'player')} but --players is {players}: "
                "make them agree, or leave out --players"
            )
        flags = Choices(
            mode=None if self.mode is None else parse_word(self.mode, MODES, "mode"),
            players=players,
            hand=parse_counts(",".join(self.hand), "hand"),
            pile=parse_counts(",".join(self.pile), "pile"),
        )
        file = Choices() if self.rules_file is None else load_choices(Path(self.rules_file))
        return flags.over(file.over(Choices(mode=default_mode)))
