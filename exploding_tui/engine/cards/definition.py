"""All that there is to say about one kind of card, but for its art."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct

from exploding_tui.engine.cards.actions import Action


class HouseRules(Protocol):
    """As much of a game's `Rules` as a card's help may read."""

    @property
    def solo(self) -> bool: ...
    @property
    def after_defuse(self) -> str: ...
    @property
    def skip(self) -> str: ...
    @property
    def combos(self) -> bool: ...
    @property
    def holdable(self) -> tuple[str, ...]: ...


class Definition(Struct, frozen=True, kw_only=True):
    title: str
    takes_article: bool = True
    spellings: tuple[str, ...] = ()
    """What else people type for it, in lower case. Its name, and that with an s, always work."""
    key: str | None = None
    """Plays the card, if it is played alone, and picks it from a list."""
    help: str | Callable[[HouseRules], str]
    tip: str
    """Shown the first time that a player meets it."""
    worth: int = 0
    """A rank: of two cards, a careful player gives up the one that is worth less."""
    action: Action | None = None
    """What it does when it is played alone, on its holder's turn."""
    held: bool = True
    junk: bool = False
    wild: bool = False
    """It makes up for a missing card in a combo of other junk."""
    needs_rivals: bool = False
    """Only for a card whose action or being junk does not already imply it."""

    def help_for(self, rules: HouseRules) -> str:
        return self.help if isinstance(self.help, str) else self.help(rules)
