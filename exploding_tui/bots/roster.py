"""Bots by name: the built-in levels, and `module:Class`."""

import re
import sys
from importlib import import_module
from pathlib import Path
from typing import cast

from exploding_tui.bots.protocol import (
    Bot,
    BotError,
    describe_failure,
    is_ctrl_c,
    kept_from_the_terminal,
)
from exploding_tui.common.errors import BadInput, quoted, unknown
from exploding_tui.common.text import folded

RATINGS = {
    "easy": 975,
    "normal": 1000,
    "level3": 1135,
    "level4": 1250,
    "level5": 1330,
    "level6": 1415,
    "hard": 1470,
    "level8": 1525,
}
"""The ladder, on the Elo scale of Party duels. `exploding-tui tournament ladder` measures it."""
LADDER = tuple(RATINGS)
LEVELS = (*LADDER, "planner", "random")
NETWORKS = {"hard": "player", "level8": "champion"}
"""The levels that think every move through, and the weights that each does it with."""
DEFAULT_LEVEL = "normal"


def is_custom(name: str) -> bool:
    return re.fullmatch(r"[^\W\d][\w.]*:[^\W\d]\w*", name) is not None


def level_named(word: str) -> str | None:
    """Three of the ladder's levels go by a name, and answer to their number too."""
    spelled = folded(word).replace(" ", "")
    numbered = {f"level{number}": level for number, level in enumerate(LADDER, 1)}
    return spelled if spelled in LEVELS else numbered.get(spelled)


def parse_bot(typed: str) -> str:
    if level := level_named(typed):
        return level
    if is_custom(typed.strip()):
        return typed.strip()
    raise BadInput(unknown("bot", typed, (*LEVELS, "module:Class")))


def make_bot(name: str) -> Bot:
    """The levels are imported late, since the first frame needs none of them."""
    if name in NETWORKS:
        from exploding_tui.bots.hard import HardBot

        return HardBot(weights=NETWORKS[name])
    if name in LEVELS and name.startswith("level"):
        from exploding_tui.bots.ladder import ATTENTION, DistractedBot

        return DistractedBot(ATTENTION[name])
    if name in LEVELS:
        level = import_module(f"exploding_tui.bots.{name}")
        return cast(Bot, getattr(level, f"{name.capitalize()}Bot")())
    return _load_custom(name)


def _load_custom(name: str) -> Bot:
    module, _, class_name = name.partition(":")
    # An installed command does not look in the current folder, which is where people keep a bot.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    with kept_from_the_terminal():
        try:
            bot = getattr(import_module(module), class_name)()
        except BaseException as error:
            if is_ctrl_c(error):
                raise
            failure = describe_failure(error)
            raise BotError(f"cannot load the bot {quoted(name)}: {failure}", error) from error
    if not callable(getattr(bot, "choose", None)):
        raise BotError(f"the bot {quoted(name)} needs a method choose(view, events, rng)")
    return cast(Bot, bot)
