"""A run's state. It is stored whole, with its chance, so nothing can be rerolled."""

from typing import Literal, get_args

from msgspec import Struct

from exploding_tui.engine.cards import Card, Cards, Counts
from exploding_tui.play.campaign.content import Deed

Door = Literal["shop", "vault", "chest", "wager", "rest", "elite"]
Rank = Literal["rival", "elite", "boss"]


class Opponent(Struct, frozen=True):
    name: str
    """A character's."""
    level: str
    hand: Cards
    charms: tuple[str, ...] = ()


class Matchup(Struct, frozen=True, kw_only=True):
    """All that is shown of a duel before it is chosen."""

    rank: Rank
    rivals: tuple[Opponent, ...]
    pile_name: str
    pile: Counts
    boss: str | None = None
    yours: tuple[str, ...] = ()
    """Charms that you hold for this duel alone."""


class DuelResult(Struct, frozen=True, kw_only=True):
    won: bool
    spare_cards: int = 0
    long_draws: int = 0
    """Safe draws at long odds."""
    closest_call: float = 0.0
    """The highest risk at which you drew a safe card."""
    deeds: tuple[Deed, ...] = ()


class RunChoice(Struct, frozen=True, omit_defaults=True):
    """One answer to the question that a run asks. `options` lists those that can be chosen."""

    kind: Literal[
        "face", "charm", "card", "coins", "door", "sell", "removal", "remove", "draw", "bank",
        "raise", "open", "restock", "go on",
    ]  # fmt: skip
    """`go on` takes nothing: it leaves, folds or declines."""
    charm: str | None = None
    card: Card | None = None
    door: Door | None = None
    number: int = 0
    """Which matchup, from 1, or how many coins it brings."""
    price: int = 0


class _Stage(Struct, frozen=True, tag=str.lower):
    pass


class Meeting(_Stage, frozen=True):
    matchups: tuple[Matchup, ...]


class Duel(_Stage, frozen=True):
    """It is played as a game of its own, and `finish_duel` takes its result."""

    matchup: Matchup
    hand: Cards
    seed: str


class Defeat(_Stage, frozen=True):
    matchup: Matchup


class Rewards(_Stage, frozen=True):
    offers: tuple[RunChoice, ...]
    beaten: Matchup | None = None
    """None for what a chest held."""
    earned: tuple[tuple[Literal["win", "spare cards", "long draws"], int], ...] = ()


class Doors(_Stage, frozen=True):
    doors: tuple[Door, ...]


class Shop(_Stage, frozen=True):
    stock: tuple[RunChoice, ...]


class Removing(_Stage, frozen=True):
    """Which card is to go from the deck."""

    shop: Shop
    price: int


class MakingRoom(_Stage, frozen=True):
    """Every slot is full, so a charm must be sold for the one that was chosen."""

    wanted: RunChoice
    back: Rewards | Shop


class Vault(_Stage, frozen=True):
    """A game of Roulette."""

    seed: str
    hauls: tuple[int, ...]
    draws: int = 0
    exploded: bool = False

    @property
    def haul(self) -> int:
        return 0 if self.exploded else self.hauls[self.draws]


class Wager(_Stage, frozen=True):
    """A deal of High Card, in which the house has the better of two cards."""

    seed: str
    stake: int
    prize: int
    settled: bool = False


class Chest(_Stage, frozen=True):
    """Once it is opened, its puzzle is played as a game, and `finish_chest` takes the result."""

    puzzle: int
    state: Literal["shut", "open", "failed"] = "shut"


class Rest(_Stage, frozen=True):
    pass


class Over(_Stage, frozen=True):
    won: bool


Stage = (
    Meeting | Duel | Defeat | Rewards | Doors | Shop | Removing | MakingRoom
    | Vault | Wager | Chest | Rest | Over
)  # fmt: skip


class Milestone(Struct, frozen=True, omit_defaults=True):
    """A duel that was fought, or a door that was taken."""

    act: int
    what: Rank | Door
    name: str = ""
    """The rival's name, or the boss's id."""
    won: bool | None = None


class Run(Struct, frozen=True, kw_only=True):
    format: Literal[1] = 1
    seed: str
    chosen: bool
    """The player chose the seed, so the run unlocks nothing."""
    kit: str
    stake: int
    rolls: int = 0
    """How many stages there have been. With the seed, it decides the next."""
    act: int = 1
    duel: int = 1
    """Within the act: the one being fought, or else the next."""
    lives: int
    coins: int
    charms: tuple[str, ...]
    deck: Cards
    bosses: tuple[str, ...]
    """One for each act."""
    stage: Stage
    path: tuple[Milestone, ...] = ()
    closest_call: tuple[float, str] = (0.0, "")
    """The highest risk that was drawn through, and against whom."""
    deeds: tuple[Deed, ...] = ()
    seen: tuple[str, ...] = ()
    """The charms that have been met, for the collection."""

    @property
    def over(self) -> bool:
        return isinstance(self.stage, Over)

    @property
    def won(self) -> bool:
        return isinstance(self.stage, Over) and self.stage.won

    @property
    def duels_won(self) -> tuple[tuple[bool, ...], ...]:
        """Whether each was, act by act."""
        duels = [step for step in self.path if step.what in get_args(Rank)]
        acts = dict.fromkeys(step.act for step in duels)
        return tuple(tuple(bool(step.won) for step in duels if step.act == act) for act in acts)
