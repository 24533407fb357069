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
from exploding_tui.common.errors import quoted

LEVELS = ("easy", "normal", "hard", "planner", "random")
DEFAULT_LEVEL = "normal"


def is_custom(name: str) -> bool:
    return re.fullmatch(r"[^\W\d][\w.]*:[^\W\d]\w*", name) is not None


def make_bot(name: str) -> Bot:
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
            raise BotError(f"cannot load the bot {quoted(name)}: {failure}") from error
    if not callable(getattr(bot, "choose", None)):
        raise BotError(f"the bot {quoted(name)} needs a method choose(view, events, rng)")
    return cast(Bot, bot)
