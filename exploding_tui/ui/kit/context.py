"""What the app hands to each screen."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from exploding_tui.coach.executor import Executor
from exploding_tui.storage.keys import all_keys
from exploding_tui.storage.settings import Settings
from exploding_tui.storage.store import Store
from exploding_tui.ui.kit.guard import Guard
from exploding_tui.ui.kit.keys import shown

if TYPE_CHECKING:
    from exploding_tui.net.client.club_client import ClubClient


class Guest(NamedTuple):
    """The player is in a browser or on SSH. They have no files or commands on this machine."""

    club: "ClubClient"
    may_play_alone: bool = True
    """False at a private table, which is all that they were invited to."""


@dataclass(frozen=True)
class Context:
    store: Store
    executor: Executor
    guard: Guard
    may_animate: bool
    """False under TEXTUAL_ANIMATIONS=none."""
    guest: Guest | None = None

    @property
    def settings(self) -> Settings:
        return self.store.settings.values

    @property
    def animated(self) -> bool:
        return self.may_animate and self.settings.animation

    @property
    def keys(self) -> dict[str, str]:
        """Each binding's key, as the player should read it."""
        return {name: shown(key) for name, key in all_keys(self.settings.keys).items()}
